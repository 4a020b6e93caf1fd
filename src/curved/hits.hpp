// The curved queries as the rest of the library calls them. They check nothing: the input must be
// valid, and the arithmetic IEEE.
#pragma once

#include "curved/pairing.hpp"

namespace carom::curved {

bool starts_in_contact(const Pairing& pairing);
/// Whether the clearance falls just after time 0.
bool is_approaching(const Pairing& pairing);

Transitions transitions_of(const Pairing& pairing, const Wanted& wanted);

/// The hit at transition k, which is an entry at this time. It leaves `exit` at 0.
Hit hit_at_entry(const Pairing& pairing, bool started_in_contact, int k, double time);

/// For an entry against a wall: whether the centre is then moving to the wall's right.
bool heads_right_at(const Pairing& pairing, bool started_in_contact, int k, double time);

/// For a circle or a wall. The time is `forever` if there is no hit.
double first_hit_time(const Pairing& pairing, double until, Start start);
std::optional<Hit> first_hit(const Pairing& pairing, double until, Start start);

Approach closest_approach(const Trajectory& a, const Trajectory& b, double until, double tolerance);

}  // namespace carom::curved
