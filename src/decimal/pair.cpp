// Runs the queries of src/pair in the big-integer stage for answers, and in InputErrorStage to
// detect near ties.
#include "decimal/pair.hpp"

#include "decimal/near_tie.hpp"
#include "input/block.hpp"
#include "pair/answers.hpp"
#include "pair/kernels.hpp"
#include "pair/time_of_impact.hpp"
#include "support/math.hpp"

namespace carom::decimal {
namespace {

constexpr auto solve = [](const auto& question) {
  exact::BigStage stage;
  return question(stage);
};

template <class Question>
auto solve_motion(const Circle& a, const Circle& b, const Parameters& parameters,
                  const Question& question) {
  return solve([&](auto& stage) {
    return question(stage, pair::motion(stage, a, b, parameters.tolerance));
  });
}

/// Whether a pair that starts apart, and does meet, has met by the time `end`. If so it either
/// collides then, or is already parting.
template <class Stage, class T>
bool meets_by(Stage& stage, const pair::Motion<T>& motion, const auto& end) {
  const auto then = at_time(motion, end);
  return stage.sign(clearance(then)) <= 0 || stage.sign(dot(then.offset, motion.velocity)) > 0;
}

}  // namespace

Contact contact(const Circle& a, const Circle& b, const Parameters& parameters) {
  return solve([&](auto& stage) { return pair::contact(stage, a, b, parameters.tolerance); });
}

bool collides(const Circle& a, const Circle& b, const Parameters& parameters) {
  return solve([&](auto& stage) { return pair::relation(stage, a, b, parameters.tolerance); }) !=
         Relation::separate;
}

bool contains(const Circle& outer, const Circle& inner) {
  return solve([&](auto& stage) { return pair::contains(stage, outer, inner, 0.0); });
}

std::optional<Interval> contact_times(const Circle& a, const Circle& b,
                                      const Parameters& parameters) {
  return solve_motion(a, b, parameters, [](auto& stage, const auto& motion) {
    return pair::contact_times(stage, motion);
  });
}

double first_hit_time(const Circle& a, const Circle& b, const Parameters& parameters) {
  return solve_motion(a, b, parameters, [&](auto& stage, const auto& motion) {
    const double time = pair::hit_time(stage, motion, parameters.until, parameters.options.start);
    const bool is_late = time == parameters.until && parameters.early_end &&
                         !meets_by(stage, motion, *parameters.early_end);
    return is_late ? forever : time;
  });
}

std::optional<Hit> first_hit(const Circle& a, const Circle& b, const Parameters& parameters) {
  const double time = first_hit_time(a, b, parameters);
  if (time == forever) return std::nullopt;
  return describe_hit(a, b, parameters, time);
}

Hit describe_hit(const Circle& a, const Circle& b, const Parameters& parameters, double time) {
  const double exit = solve_motion(a, b, parameters, [](auto& stage, const auto& motion) {
    return pair::exit_time(stage, motion);
  });
  return pair::describe_hit(solve, a, b, parameters.tolerance, time, exit);
}

void describe_hits_of_doubles(std::span<const MovingCircle> a, std::span<const MovingCircle> b,
                              std::span<const double> times, const Parameters& parameters,
                              std::span<Hit> out) {
  if (times.empty()) return;
  const double tolerance = parameters.options.tolerance;
  const input::View view_a(a, input::Fields::moving, "a");
  const input::View view_b(b, input::Fields::moving, "b");
  input::Block block_a;
  input::Block block_b;
  double exits[input::Block::capacity];
  for (std::size_t first = 0; first < times.size(); first += input::Block::capacity) {
    const std::size_t count = math::min(input::Block::capacity, times.size() - first);
    load_range(view_a, first, count, block_a);
    load_range(view_b, first, count, block_b);
    pair::exit_times(block_a, block_b, count, tolerance, &times[first], exits);
    for (std::size_t i = first; i < first + count; ++i) {
      if (times[i] == forever) continue;
      out[i] = pair::hit_at(a[i], b[i], tolerance, times[i], exits[i - first]);
    }
  }
}

Hit describe_wall_hit(const MovingCircle& circle, const Wall& wall, const Parameters& parameters,
                      double time) {
  return pair::wall_hit_at(circle, wall, parameters.options.tolerance, time);
}

Approach closest_approach(const Circle& a, const Circle& b, const Parameters& parameters) {
  return solve([&](auto& stage) {
    return pair::closest_approach(stage, a, b, parameters.until, parameters.tolerance);
  });
}

bool is_near_tie_for_contact(const carom::Circle& a, const carom::Circle& b,
                             const Parameters& parameters) {
  return is_near_tie([&](InputErrorStage& stage) {
    const auto now = pair::relative(stage, a, b);
    pair::relation_of(stage, now, stage.lift(parameters.options.tolerance));
    stage.sign(clearance(now));
    stage.sign(dot(now.offset, now.offset));  // For the normal.
  });
}

bool is_near_tie_for_contact_times(const MovingCircle& a, const MovingCircle& b,
                                   const Parameters& parameters) {
  return is_near_tie([&](InputErrorStage& stage) {
    const auto f = clearance_in_time(pair::motion(stage, a, b, parameters.options.tolerance));
    stage.sign(f.c);
    if (stage.sign(f.a) != 0) stage.sign(f.discriminant);
  });
}

bool is_near_tie_for_first_hit(const MovingCircle& a, const MovingCircle& b,
                               const Parameters& parameters) {
  return is_near_tie([&](InputErrorStage& stage) {
    const auto motion = pair::motion(stage, a, b, parameters.options.tolerance);
    if (stage.sign(clearance(motion)) < 0) {
      stage.sign(dot(motion.offset, motion.offset));      // For the normal.
      stage.sign(dot(motion.velocity, motion.velocity));  // For the exit.
      if (parameters.options.start == Start::if_approaching) pair::is_approaching(stage, motion);
      return;
    }
    if (!pair::is_approaching(stage, motion) || stage.sign(discriminant(motion)) < 0) return;
    if (parameters.until == forever) return;
    // The end is uncertain by the ulp within which a time can round to it.
    meets_by(stage, motion, stage.lift(parameters.until) * stage.lift(1));
  });
}

}  // namespace carom::decimal
