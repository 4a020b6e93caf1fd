// The pair queries as the rest of the library calls them. Unlike the public ones they check
// nothing: the input must be valid, and the arithmetic IEEE.
#pragma once

#include <carom/pair.hpp>
#include <carom/wall.hpp>

namespace carom::pair {

Relation relation(const Circle& a, const Circle& b, double tolerance);
Contact contact(const Circle& a, const Circle& b, double tolerance);
bool contains(const Circle& outer, const Circle& inner, double tolerance);
Crossings crossings(const Circle& a, const Circle& b, double tolerance);

std::optional<Interval> contact_times(const MovingCircle& a, const MovingCircle& b,
                                      double tolerance);
std::optional<Hit> first_hit(const MovingCircle& a, const MovingCircle& b, double until,
                             HitOptions options);
/// The whole of a hit whose rounded `time` is known already. Its `exit` is found too if that is
/// NaN.
Hit hit_at(const MovingCircle& a, const MovingCircle& b, double tolerance, double time,
           double exit);
Approach closest_approach(const MovingCircle& a, const MovingCircle& b, double until,
                          double tolerance);

Relation wall_relation(const Circle& circle, const Wall& wall, double tolerance);
Contact wall_contact(const Circle& circle, const Wall& wall, double tolerance);
std::optional<Hit> first_wall_hit(const MovingCircle& circle, const Wall& wall, double until,
                                  HitOptions options);
/// The whole of a hit on a wall whose rounded `time` is known already.
Hit wall_hit_at(const MovingCircle& circle, const Wall& wall, double tolerance, double time);

/// Only the time of the hit, or `forever`.
double first_hit_time(const MovingCircle& a, const MovingCircle& b, double until,
                      HitOptions options);
double first_wall_hit_time(const MovingCircle& circle, const Wall& wall, double until,
                           HitOptions options);
/// Whether that time is not `forever`. It seldom needs a root.
bool hits_wall(const MovingCircle& circle, const Wall& wall, double until, HitOptions options);

/// For a circle that hits the wall: whether it meets the face first, and not an end.
bool meets_face(const MovingCircle& circle, const Wall& wall, double tolerance);
/// Whether its distance from the wall's segment is falling at time 0.
bool is_approaching_wall(const MovingCircle& circle, const Wall& wall);
/// When a circle that hits the wall leaves it, or `forever` if it rests.
double wall_exit(const MovingCircle& circle, const Wall& wall, double tolerance);

/// The time of `first_hit`, or `forever`, by the stages alone: for what the vector code leaves
/// open.
double staged_hit_time(const MovingCircle& a, const MovingCircle& b, double until,
                       HitOptions options);

}  // namespace carom::pair
