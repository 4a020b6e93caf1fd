#include "oracle/curved_soak.hpp"

#include <algorithm>
#include <array>
#include <carom/batch.hpp>
#include <carom/curved.hpp>
#include <carom/version.hpp>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "oracle/curved_families.hpp"
#include "oracle/curved_oracle.hpp"

namespace carom::oracle {
namespace {

/// Every case has its first hit's verdict and times checked. The other calls, and points and
/// normals, are checked in one round of this many.
constexpr std::uint64_t thorough_period = 16;
constexpr std::uint64_t rounds_per_block = 96;

/// Families whose every case needs big integers take part in one round of this many.
std::uint64_t period(std::string_view family) {
  constexpr std::array<std::string_view, 13> costly{
      "double roots",   "triple roots",    "fourfold roots",  "nudged roots",   "rest in touch",
      "stop at a root", "points and rays", "tiny target",     "midpoint roots", "window ends",
      "huge and tiny",  "own exponents",   "zeros and limits"};
  return std::find(costly.begin(), costly.end(), family) != costly.end() ? 5 : 1;
}

/// Keeps the slowest input of each kind of call.
class Stopwatch {
 public:
  template <class Case, class Call>
  auto operator()(std::string_view kind, const Case& input, const Call& call) {
    Record& record = records_[kind];
    auto [result, time] = timed(call);
    // The least of several runs leaves out the time that other processes took.
    for (int run = 0; run < 5 && time > record.time; ++run) {
      time = std::min(time, timed(call).second);
    }
    if (time > record.time) record = {time, describe(input)};
    return result;
  }

  void print() const {
    for (const auto& [kind, record] : records_) {
      std::cout << "slowest " << kind << ": " << std::lround(record.time.count()) << " us\n  "
                << record.input << '\n';
    }
  }

 private:
  using Microseconds = std::chrono::duration<double, std::micro>;
  struct Record {
    Microseconds time{};
    std::string input;
  };

  template <class Call>
  static auto timed(const Call& call) {
    const auto begin = std::chrono::steady_clock::now();
    auto result = call();
    return std::pair(std::move(result), Microseconds(std::chrono::steady_clock::now() - begin));
  }

  std::map<std::string_view, Record> records_;
};

class CurvedSoak {
 public:
  explicit CurvedSoak(std::uint64_t seed) : seed_(seed) {}

  /// A block of rounds, in each of which the families take a turn. It stops at `count` pairs.
  void run_block(std::uint64_t first_round, std::uint64_t count) {
    const auto start = static_cast<Start>(first_round / rounds_per_block % 3);
    std::vector<CurvedPair> thorough;
    for (std::uint64_t i = 0; i < rounds_per_block * curved_family_count; ++i) {
      const std::uint64_t round = first_round + i / curved_family_count;
      const CurvedPair pair = curved_pair(first_round * curved_family_count + i, seed_);
      if (round % period(pair.family) != 0 || pairs_.cases + thorough.size() == count) continue;
      if (round % thorough_period == 0) {
        thorough.push_back(pair);
      } else {
        check(pair, start, std::nullopt);
      }
    }
    const std::vector<double> times = plain_batch_times(thorough, start);
    for (std::size_t i = 0; i < thorough.size(); ++i) check(thorough[i], start, times[i]);

    while (walls_.cases < pairs_.cases / 40) check(curved_wall(walls_.cases, seed_), start);
  }

  std::uint64_t pairs() const { return pairs_.cases; }
  std::uint64_t wrong() const { return pairs_.wrong + walls_.wrong; }

  void print() const {
    std::cout << "Carom " << version() << ", " << instruction_set() << ", seed " << seed_ << "\n\n";
    const auto row = [](const std::string& title, const auto&... cells) {
      std::cout << std::left << std::setw(24) << title << std::right;
      ((std::cout << std::setw(13) << cells), ...) << '\n';
    };
    row("family", "cases", "hits", "Carom wrong");
    for (const auto& [family, tally] : families_) row(family, tally.cases, tally.hits, tally.wrong);
    row("all pairs", pairs_.cases, pairs_.hits, pairs_.wrong);
    row("all walls", walls_.cases, walls_.hits, walls_.wrong);
    std::cout << '\n';
    stopwatch_.print();
  }

 private:
  struct Tally {
    std::uint64_t cases = 0;
    std::uint64_t hits = 0;
    std::uint64_t wrong = 0;
  };

  /// One call has one tolerance and one window, so full vectors can be had only without either.
  static std::vector<double> plain_batch_times(const std::vector<CurvedPair>& pairs, Start start) {
    std::vector<Trajectory> a;
    std::vector<Trajectory> b;
    for (const CurvedPair& pair : pairs) {
      a.push_back(pair.a);
      b.push_back(pair.b);
    }
    std::vector<double> times(pairs.size());
    batch::first_curved_hit_time(a, b, times, forever, {.start = start});
    return times;
  }

  /// The check is thorough if it is given the batch's time.
  void check(const CurvedPair& p, Start start, std::optional<double> plain_time) {
    const CurvedTruth truth(p.a, p.b, p.tolerance);
    const auto hit = stopwatch_("first_curved_hit", p, [&] {
      return first_curved_hit(p.a, p.b, p.until, {p.tolerance, start});
    });
    record(p, "", pairs_, start, hit.has_value(),
           plain_time
               ? truth.check(hit, p.until, start) + check_others(p, truth, start, *plain_time)
               : truth.check_verdict(hit, p.until, start));
  }

  Complaint check_others(const CurvedPair& p, const CurvedTruth& truth, Start start,
                         double plain_time) {
    const auto contacts = stopwatch_(
        "curved_contacts", p, [&] { return curved_contacts(p.a, p.b, p.until, {p.tolerance}); });
    Complaint complaint = truth.check(contacts, p.until);
    if (p.tolerance == 0 &&
        (plain_time != truth.first_hit_time(forever, start) || std::signbit(plain_time))) {
      complaint += "the batch's time is wrong; ";
    }
    if (p.grows()) return complaint;
    const Approach closest = stopwatch_("closest_curved_approach", p, [&] {
      return closest_curved_approach(p.a, p.b, p.until, {p.tolerance});
    });
    const Complaint of_closest = truth.check(closest, p.until);
    return of_closest.empty() ? complaint : complaint + "in the closest approach, " + of_closest;
  }

  void check(const CurvedWall& w, Start start) {
    const auto hit = stopwatch_("first_curved_wall_hit", w, [&] {
      return first_curved_wall_hit(w.circle, w.wall, w.until, {w.tolerance, start});
    });
    record(w, "wall: ", walls_, start, hit.has_value(),
           CurvedTruth(w.circle, w.wall, w.tolerance).check(hit, w.until, start));
  }

  template <class Case>
  void record(const Case& input, std::string title, Tally& total, Start start, bool hit,
              const Complaint& complaint) {
    Tally& family = families_[title.append(input.family)];
    if (!complaint.empty() && family.wrong < 3) {
      std::cerr << "start " << static_cast<int>(start) << ", " << complaint << "\n  "
                << describe(input) << '\n';
    }
    for (Tally* tally : {&family, &total}) {
      ++tally->cases;
      if (hit) ++tally->hits;
      if (!complaint.empty()) ++tally->wrong;
    }
  }

  std::uint64_t seed_;
  std::map<std::string, Tally> families_;
  Tally pairs_;
  Tally walls_;
  Stopwatch stopwatch_;
};

}  // namespace

bool curved_soak(std::uint64_t count, std::uint64_t seed) {
  constexpr std::uint64_t million = 1'000'000;
  CurvedSoak soak(seed);
  for (std::uint64_t round = 0; soak.pairs() < count; round += rounds_per_block) {
    const std::uint64_t before = soak.pairs();
    soak.run_block(round, count);
    if (soak.pairs() / million != before / million) {
      std::cerr << soak.pairs() << " pairs so far, and " << soak.wrong() << " wrong answers\n";
    }
  }
  soak.print();
  return soak.wrong() == 0;
}

}  // namespace carom::oracle
