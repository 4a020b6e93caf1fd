// The pair calls against what people would otherwise write or call.
#include <box2d/b2_time_of_impact.h>
#include <fmt/format.h>

#include <carom/carom.hpp>
#include <cmath>
#include <stdexcept>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "scenes/dice.hpp"

namespace carom::bench {
namespace {

/// The pairs are few enough to stay in the cache. A branch predictor could learn that many, so each
/// turn shuffles them.
constexpr std::size_t count = 16'384;
constexpr double until = 1;

template <class Shape>
struct Pairs {
  void shuffle(scenes::Dice& dice) {
    for (std::size_t left = a.size(); left > 1; --left) {
      const auto other = static_cast<std::size_t>(dice() * static_cast<double>(left));
      std::swap(a[left - 1], a[other]);
      std::swap(b[left - 1], b[other]);
    }
  }

  std::vector<Shape> a, b;
};

/// Draws pairs of which a third, in no pattern, `meet`. Those that `meet` has no verdict on are
/// dropped.
template <class Shape, class Meet>
Pairs<Shape> draw_pairs(Meet meet) {
  scenes::Dice dice(1);
  const auto draw = [&] {
    const Vec2 centre = dice.within(6);
    const double radius = 0.25 + dice() / 2;
    return scenes::circle_at(centre, radius, dice.heading(4 * dice()));
  };
  Pairs<Shape> pairs;
  for (bool wanted = false; pairs.a.size() < count;) {
    const Shape a = draw();
    const Shape b = draw();
    if (meet(a, b) != wanted) continue;
    pairs.a.push_back(a);
    pairs.b.push_back(b);
    wanted = dice() < 1.0 / 3;
  }
  return pairs;
}

struct ColumnStore {
  explicit ColumnStore(const std::vector<MovingCircle>& circles) {
    for (const MovingCircle& c : circles) {
      x.push_back(c.x);
      y.push_back(c.y);
      r.push_back(c.r);
      vx.push_back(c.vx);
      vy.push_back(c.vy);
    }
  }

  MovingCircle operator[](std::size_t i) const { return {x[i], y[i], r[i], vx[i], vy[i]}; }
  operator Circles() const { return Columns{x, y, r, vx, vy}; }

  std::vector<double> x, y, r, vx, vy;
};

inline bool textbook_collides(const Circle& p, const Circle& q) {
  const double dx = q.x - p.x;
  const double dy = q.y - p.y;
  const double reach = p.r + q.r;
  return dx * dx + dy * dy <= reach * reach;
}

inline double textbook_time(const MovingCircle& p, const MovingCircle& q) {
  const double dx = q.x - p.x;
  const double dy = q.y - p.y;
  const double reach = p.r + q.r;
  const double c = dx * dx + dy * dy - reach * reach;
  if (c <= 0) return 0;
  const double vx = q.vx - p.vx;
  const double vy = q.vy - p.vy;
  const double a = vx * vx + vy * vy;
  const double b = dx * vx + dy * vy;
  const double discriminant = b * b - a * c;
  if (b >= 0 || discriminant < 0) return forever;
  const double time = (-b - std::sqrt(discriminant)) / a;
  if (time > until) return forever;
  return time;
}

double box2d_time(const MovingCircle& p, const MovingCircle& q) {
  const auto point = [](double x, double y) {
    return b2Vec2(static_cast<float>(x), static_cast<float>(y));
  };
  const auto sweep = [&](const MovingCircle& c) {
    return b2Sweep{{0, 0}, point(c.x, c.y), point(c.x + c.vx, c.y + c.vy), 0, 0, 0};
  };
  b2TOIInput input{{}, {}, sweep(p), sweep(q), until};
  input.proxyA.Set(&b2Vec2_zero, 1, static_cast<float>(p.r));
  input.proxyB.Set(&b2Vec2_zero, 1, static_cast<float>(q.r));
  b2TOIOutput output{};
  b2TimeOfImpact(&output, &input);
  if (output.state == b2TOIOutput::e_separated) return forever;
  return output.t;
}

/// Each contestant fills in a time for every pair, which is `forever` where they do not meet.
using Answer = std::function<void(std::vector<double>& times)>;

template <class Store, class Time>
Answer one_by_one(const Store& a, const Store& b, Time time) {
  return [&a, &b, time](std::vector<double>& times) {
    for (std::size_t i = 0; i < count; ++i) times[i] = time(a[i], b[i]);
  };
}

/// Acts only on the pairs that collide, as a game would.
template <class Test>
Answer with_a_branch(const Pairs<Circle>& pairs, Test test) {
  return [&pairs, test](std::vector<double>& times) {
    for (std::size_t i = 0; i < count; ++i) {
      if (!test(pairs.a[i], pairs.b[i])) continue;
      asm volatile("");  // Keeps the compiler from turning the branch into a select.
      times[i] = 0;
    }
  };
}

template <class Store>
Answer batched(const Store& a, const Store& b) {
  return [&a, &b](std::vector<double>& times) { batch::first_hit_time(a, b, times, until); };
}

struct Contest {
  std::string call, peer;
  Answer ours, theirs;
  /// Whether the peer may disagree about a pair.
  std::function<bool(std::size_t)> excused = [](std::size_t) { return false; };
};

/// The seconds that Carom, Carom with AVX2, and the peer take for one pass each.
std::vector<double> take_a_turn(const Contest& contest) {
  std::vector<double> ours(count, forever);
  std::vector<double> avx2 = ours;
  std::vector<double> theirs = ours;
  std::vector<double> seconds = best_times({{[&] { contest.ours(ours); }},
                                            {[&] { contest.ours(avx2); }, true},
                                            {[&] { contest.theirs(theirs); }}},
                                           {.turns = 1, .runs_per_turn = 1});
  for (std::size_t i = 0; i < count; ++i) {
    const bool avx2_agrees = std::isnan(seconds[1]) || avx2[i] == ours[i];
    const bool peer_agrees = (ours[i] == forever) == (theirs[i] == forever) || contest.excused(i);
    if (avx2_agrees && peer_agrees) continue;
    throw std::runtime_error(fmt::format("{} disagrees with {} about pair {}", contest.call,
                                         avx2_agrees ? contest.peer : "itself on AVX2", i));
  }
  return seconds;
}

Row run(const Contest& contest, int turns, const Work& shuffle) {
  std::vector<double> seconds(3, unmeasured);
  for (int turn = 0; turn < turns; ++turn) {
    shuffle();
    const std::vector<double> latest = take_a_turn(contest);
    for (std::size_t i = 0; i < 3; ++i) seconds[i] = std::fmin(seconds[i], latest[i]);
  }
  Row row{contest.call, contest.peer};
  for (const double time : seconds) row.push_back(figure(time * 1e9 / count));
  row.push_back(multiple(seconds[2] / seconds[0]));
  row.push_back(multiple(seconds[2] / seconds[1]));
  return row;
}

}  // namespace

void run_section(const Mode& mode) {
  auto still = draw_pairs<Circle>([](Circle a, Circle b) { return collides(a, b); });
  // Pairs that start in contact are left out: everyone answers those early.
  auto moving = draw_pairs<MovingCircle>([](MovingCircle a, MovingCircle b) -> std::optional<bool> {
    if (collides(a, b)) return std::nullopt;
    return first_hit(a, b, until).has_value();
  });
  ColumnStore a(moving.a);
  ColumnStore b(moving.b);
  scenes::Dice dice(2);
  const Work shuffle = [&] {
    still.shuffle(dice);
    moving.shuffle(dice);
    a = ColumnStore(moving.a);
    b = ColumnStore(moving.b);
  };

  // Lambdas, since a call through a function pointer would not be inlined.
  const auto textbook = [](const auto& p, const auto& q) { return textbook_time(p, q); };
  const auto single = [](const auto& p, const auto& q) {
    const std::optional<Hit> hit = first_hit(p, q, until);
    return hit ? hit->time : double{forever};
  };
  // Box2D aims for an overlap of three slops, so it misses shallower hits.
  const auto within_slop = [&](std::size_t i) {
    return std::abs(closest_approach(a[i], b[i], until).gap) < 4 * b2_linearSlop;
  };
  const std::vector<Contest> contests{
      {"`batch::first_hit_time`, columns", "Textbook loop", batched(a, b),
       one_by_one(a, b, textbook)},
      {"`batch::first_hit_time`, structs", "Textbook loop", batched(moving.a, moving.b),
       one_by_one(moving.a, moving.b, textbook)},
      {"`first_hit`", "`b2TimeOfImpact`", one_by_one(moving.a, moving.b, single),
       one_by_one(moving.a, moving.b, box2d_time), within_slop},
      {"`collides`", "Inline textbook test",
       with_a_branch(still, [](const auto& p, const auto& q) { return collides(p, q); }),
       with_a_branch(still, [](const auto& p, const auto& q) { return textbook_collides(p, q); })},
  };

  Table table({"Call", "Peer", "Carom", "Carom AVX2", "Peer", "Peer ÷ Carom", "Peer ÷ AVX2"}, 2);
  for (const Contest& contest : contests) table.add(run(contest, mode.quick ? 1 : 200, shuffle));
  fmt::print("Nanoseconds a pair, over {} pairs of which a third, in no pattern, meet.\n\n",
             with_commas(count));
  table.print();
}

}  // namespace carom::bench
