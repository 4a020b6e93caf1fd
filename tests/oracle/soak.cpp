// carom_soak COUNT [SEED] checks the verdicts, gap signs and times of COUNT hard pairs against the
// oracle. With --curved first, it checks the curved calls instead. It exits with 1 if the library
// gets any wrong, and with 2 on bad usage.
#include <algorithm>
#include <array>
#include <carom/batch.hpp>
#include <carom/pair.hpp>
#include <carom/version.hpp>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <exception>
#include <iomanip>
#include <iostream>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "oracle/curved_soak.hpp"
#include "oracle/families.hpp"
#include "oracle/oracle.hpp"
#include "oracle/textbook.hpp"

namespace carom::oracle {
namespace {

constexpr std::uint64_t block_size = 4096;
constexpr std::uint64_t most_shown = 20;

struct Tally {
  std::uint64_t pairs = 0;
  std::uint64_t hits = 0;
  std::uint64_t carom_wrong = 0;
  std::uint64_t textbook_verdicts = 0;
  std::uint64_t textbook_times = 0;

  void add(bool hit, bool wrong, Mistake textbook) {
    ++pairs;
    if (hit) ++hits;
    if (wrong) ++carom_wrong;
    if (textbook == Mistake::verdict) ++textbook_verdicts;
    if (textbook == Mistake::time) ++textbook_times;
  }
};

Complaint unless(bool right) { return right ? "" : "wrong answer"; }

Complaint check_time(double got, double right) {
  return unless(got == right && !std::signbit(got));
}

/// One call has one tolerance and one window, so full vectors can be had only without either.
std::vector<double> plain_batch_times(const std::vector<HardPair>& pairs, Start start) {
  std::vector<MovingCircle> a;
  std::vector<MovingCircle> b;
  for (const HardPair& pair : pairs) {
    a.push_back(pair.a);
    b.push_back(pair.b);
  }
  std::vector<double> times(pairs.size());
  batch::first_hit_time(a, b, times, forever, {.start = start});
  return times;
}

Complaint check_calls(const HardPair& pair, const Truth& truth, Start start, double plain_time) {
  const auto& [a, b, tolerance, until, family] = pair;
  const PairOptions options{tolerance};
  double time = 0;
  batch::first_hit_time(std::span(&a, 1), std::span(&b, 1), {&time, 1}, until, {tolerance, start});

  const std::array<std::pair<const char*, Complaint>, 10> results{{
      {"collides", unless(collides(a, b, options) == truth.collides())},
      {"relation", unless(relation(a, b, options) == truth.relation())},
      {"contains", unless(contains(a, b, options) == truth.contains())},
      {"contact", truth.check_verdict(contact(a, b, options))},
      {"crossings", truth.check_verdict(crossings(a, b, options))},
      {"contact_times", truth.check(contact_times(a, b, options))},
      {"first_hit", truth.check_verdict(first_hit(a, b, until, {tolerance, start}), until, start)},
      {"closest_approach", truth.check_verdict(closest_approach(a, b, until, options), until)},
      {"first_hit_time of one row", check_time(time, truth.first_hit_time(until, start))},
      {"first_hit_time of many rows",
       tolerance == 0 ? check_time(plain_time, truth.first_hit_time(forever, start)) : ""},
  }};
  for (const auto& [call, complaint] : results) {
    if (!complaint.empty()) return call + (": " + complaint);
  }
  return {};
}

template <class Count>
void print_row(std::string_view title, const std::array<Count, 5>& counts) {
  std::cout << std::left << std::setw(16) << title << std::right;
  constexpr std::array<int, 5> widths{12, 12, 13, 24, 21};
  for (std::size_t i = 0; i < counts.size(); ++i) std::cout << std::setw(widths[i]) << counts[i];
  std::cout << '\n';
}

void print_row(std::string_view title, const Tally& tally) {
  print_row(title, std::array{tally.pairs, tally.hits, tally.carom_wrong, tally.textbook_verdicts,
                              tally.textbook_times});
}

bool soak(std::uint64_t count, std::uint64_t seed) {
  std::array<Tally, family_count> tallies{};
  Tally total;
  std::vector<HardPair> pairs;
  for (std::uint64_t first = 0; first < count; first += block_size) {
    pairs.resize(std::min(block_size, count - first));
    for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = hard_pair(first + i, seed);
    const auto start = static_cast<Start>(first / block_size % 3);
    const std::vector<double> plain_times = plain_batch_times(pairs, start);

    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const HardPair& pair = pairs[i];
      const Truth truth(pair.a, pair.b, pair.tolerance);
      const Complaint complaint = check_calls(pair, truth, start, plain_times[i]);
      if (!complaint.empty() && total.carom_wrong < most_shown) {
        std::cerr << "pair " << first + i << ", start " << static_cast<int>(start) << ", "
                  << complaint << "\n  " << describe(pair) << '\n';
      }
      const Mistake mistake = textbook_mistake(pair, truth);
      for (Tally* tally : {&tallies.at(static_cast<std::size_t>(pair.family)), &total}) {
        tally->add(truth.first_hit(pair.until).has_value(), !complaint.empty(), mistake);
      }
    }
  }

  std::cout << "Carom " << version() << ", " << instruction_set() << ", seed " << seed << "\n\n";
  print_row("family", std::array{"pairs", "hits", "Carom wrong", "textbook wrong verdict",
                                 "textbook wrong time"});
  for (std::size_t i = 0; i < family_count; ++i)
    print_row(name(static_cast<Family>(i)), tallies[i]);
  print_row("all", total);
  return total.carom_wrong == 0;
}

std::optional<std::uint64_t> parse(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace
}  // namespace carom::oracle

int main(int argc, char** argv) {
  using namespace carom::oracle;
  const bool curved = argc > 1 && std::string_view(argv[1]) == "--curved";
  if (curved) {
    --argc;
    ++argv;
  }
  const auto count = parse(argc > 1 ? argv[1] : "");
  const auto seed = argc > 2 ? parse(argv[2]) : default_seed;
  if (argc > 3 || !count || *count == 0 || !seed) {
    std::cerr
        << "usage: carom_soak [--curved] COUNT [SEED], both whole numbers and COUNT at least 1\n";
    return 2;
  }
  try {
    return (curved ? curved_soak : soak)(*count, *seed) ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "carom_soak: " << error.what() << '\n';
    return 1;
  }
}
