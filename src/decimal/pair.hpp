// The library's pair queries, for circles as they were written. They evaluate the polynomials of
// src/pair in big integers, which is slow, so callers with many pairs use them only for near ties.
#pragma once

#include <carom/circles.hpp>
#include <carom/pair.hpp>
#include <carom/wall.hpp>
#include <optional>
#include <span>

#include "decimal/number.hpp"

namespace carom::decimal {

/// The size of a periodic box. An axis whose period is 0 does not wrap.
struct Period {
  Number width;
  Number height;
  Vec2 nearest;
};

/// The tolerance, the time window and the periodic box of a query.
struct Parameters {
  Number tolerance;
  /// The library's options, which hold the double nearest to `tolerance`.
  HitOptions options;
  /// The end of the window. As in the library, it is compared with a rounded time. Rounding keeps
  /// order, so a hit at exactly the written time counts.
  double until = forever;
  /// The end as written, where that is earlier than `until` would be printed. The true time of a
  /// hit must then not pass it.
  std::optional<Number> early_end{};
  /// Only the searches and TieBreaker heed it. The calls below take b where it is given.
  std::optional<Period> period{};
};

// These work in big integers throughout.

Contact contact(const Circle& a, const Circle& b, const Parameters& parameters);
bool contains(const Circle& outer, const Circle& inner);
std::optional<Interval> contact_times(const Circle& a, const Circle& b,
                                      const Parameters& parameters);
std::optional<Hit> first_hit(const Circle& a, const Circle& b, const Parameters& parameters);
Approach closest_approach(const Circle& a, const Circle& b, const Parameters& parameters);
bool collides(const Circle& a, const Circle& b, const Parameters& parameters);
/// The time of impact, or `forever` if there is no hit.
double first_hit_time(const Circle& a, const Circle& b, const Parameters& parameters);
/// The rest of a hit whose time of impact `first_hit_time` has found.
Hit describe_hit(const Circle& a, const Circle& b, const Parameters& parameters, double time);

/// The same row by row for the nearest doubles, given the times that the library finds for them.
/// Each result is that of `carom::first_hit`, to the bit. A row whose time is `forever` is skipped.
void describe_hits_of_doubles(std::span<const MovingCircle> a, std::span<const MovingCircle> b,
                              std::span<const double> times, const Parameters& parameters,
                              std::span<Hit> out);
/// The same for one hit on a wall. Walls are always taken as doubles.
Hit describe_wall_hit(const MovingCircle& circle, const Wall& wall, const Parameters& parameters,
                      double time);

// These take the nearest doubles, and say whether reading the numbers as written could change a
// verdict of the call that they name, or the first six digits of a gap, a time or a normal.

bool is_near_tie_for_contact(const carom::Circle& a, const carom::Circle& b,
                             const Parameters& parameters);
bool is_near_tie_for_contact_times(const MovingCircle& a, const MovingCircle& b,
                                   const Parameters& parameters);
bool is_near_tie_for_first_hit(const MovingCircle& a, const MovingCircle& b,
                               const Parameters& parameters);

}  // namespace carom::decimal
