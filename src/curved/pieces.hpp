// The exact clearance of a pairing, as a piecewise polynomial in time. A new piece starts where a
// circle stops, or where another part of a wall becomes the nearest.
#pragma once

#include "curved/pairing.hpp"
#include "exact/polynomial.hpp"
#include "exact/vector.hpp"

namespace carom::curved {

using Curve = exact::Vector<exact::Polynomial>;

struct Piece {
  /// It lasts until the next piece starts, or for ever.
  exact::ExactPoint from;
  /// It is at most 0 just while they collide.
  exact::Polynomial clearance;
  /// Where the clearance is 0, this points along the normal, and its length is `reach`.
  Curve offset;
  exact::Polynomial reach;
};

/// The first starts at time 0.
std::vector<Piece> pieces_of(const Pairing& pairing);

/// The centre, in the piece that starts at this time.
Curve centre_after(const Trajectory& path, double time);

}  // namespace carom::curved
