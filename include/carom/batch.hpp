// The pair calls, row by row: out[i] is the answer for a[i] and b[i], to the bit.
//
// A view of one circle stands against every row of the other. `out` has one element for each row,
// and is untouched if the call throws. Every row is answered, so the views carry no Filters.
#pragma once

#include <carom/circles.hpp>
#include <carom/curved.hpp>
#include <carom/pair.hpp>
#include <optional>
#include <span>

namespace carom::batch {

void collides(const Circles& a, const Circles& b, std::span<bool> out, PairOptions options = {});

void relation(const Circles& a, const Circles& b, std::span<Relation> out,
              PairOptions options = {});

void contact(const Circles& a, const Circles& b, std::span<Contact> out, PairOptions options = {});

void contains(const Circles& outer, const Circles& inner, std::span<bool> out,
              PairOptions options = {});

void crossings(const Circles& a, const Circles& b, std::span<Crossings> out,
               PairOptions options = {});

void contact_times(const Circles& a, const Circles& b, std::span<std::optional<Interval>> out,
                   PairOptions options = {});

void first_hit(const Circles& a, const Circles& b, std::span<std::optional<Hit>> out,
               double until = forever, HitOptions options = {});

/// Only the time of `first_hit`, or `forever` where there is no hit. It is several times as fast.
void first_hit_time(const Circles& a, const Circles& b, std::span<double> out,
                    double until = forever, HitOptions options = {});

void closest_approach(const Circles& a, const Circles& b, std::span<Approach> out,
                      double until = forever, PairOptions options = {});

void first_curved_hit(const Trajectories& a, const Trajectories& b,
                      std::span<std::optional<Hit>> out, double until = forever,
                      HitOptions options = {});

/// Only the time of `first_curved_hit`, or `forever`. It is many times as fast.
void first_curved_hit_time(const Trajectories& a, const Trajectories& b, std::span<double> out,
                           double until = forever, HitOptions options = {});

}  // namespace carom::batch
