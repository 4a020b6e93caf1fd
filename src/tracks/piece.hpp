// The narrow phase for two tracks. The waypoints of both cut their time into *pieces*, in each of
// which both move straight. The gap is convex in a piece, so a piece holds at most one contact.
#pragma once

#include "tracks/leg.hpp"

namespace carom::tracks {

/// The waypoints of a track whose legs cover a window, or as much of it as the track lasts.
struct Section {
  const Track* track;
  const Waypoint* first;
  const Waypoint* last;

  [[nodiscard]] std::size_t legs() const { return static_cast<std::size_t>(last - first); }
  [[nodiscard]] Leg leg_from(const Waypoint* at) const { return {at, at == last ? at : at + 1}; }
  /// The part of the window in which the track exists.
  [[nodiscard]] Window clip(Window window) const {
    return {math::max(window.from, first->t), math::min(window.to, last->t)};
  }
};

struct Piece {
  const Track* a;
  const Track* b;
  Leg leg_a;
  Leg leg_b;
  Window window;
  /// The rough offset from a to b at each end of the window.
  Place start;
  Place end;
  /// The rough least gap.
  Estimate gap;

  /// Whether the pair has a piece before this one, or after it.
  [[nodiscard]] bool has_past() const { return window.from > math::max(a->first->t, b->first->t); }
  [[nodiscard]] bool has_future() const { return window.to < math::min(a->last->t, b->last->t); }
};

/// Calls `visit(piece)` for the pieces of two sections in a window, in order of time. It leaves out
/// those whose gap is clearly above `margin`, which `visit` may lower.
template <class Visit>
void each_piece(const Section& a, const Section& b, Window window, const double& margin,
                const Visit& visit) {
  const Window shared = a.clip(b.clip(window));
  if (shared.from > shared.to) return;
  const auto move_on = [](const Section& section, Leg& leg, double time) {
    while (leg.to != section.last && leg.to->t <= time) leg = {leg.to, leg.to + 1};
  };
  const double radii = a.track->r + b.track->r;
  Piece piece{
      a.track, b.track, a.leg_from(a.first), b.leg_from(b.first), {shared.from, shared.from}, {},
      {},      {}};
  move_on(a, piece.leg_a, shared.from);
  move_on(b, piece.leg_b, shared.from);
  piece.end = piece.leg_b.place_at(shared.from) - piece.leg_a.place_at(shared.from);
  // `start` is carried over from the last piece. It was computed on the same leg, or else is
  // exactly a waypoint, so this piece's error bound holds for it too.
  do {
    const double to = math::min(shared.to, math::min(piece.leg_a.to->t, piece.leg_b.to->t));
    piece.window = {piece.window.to, to};
    piece.start = piece.end;
    piece.end = piece.leg_b.place_at(to) - piece.leg_a.place_at(to);
    const double error = rough_error(piece.leg_a.magnitude() + piece.leg_b.magnitude() + radii);
    if (!stays_beyond(piece.start, piece.end, math::max(0.0, radii + margin) + error)) {
      piece.gap = {distance_to_segment(piece.start, piece.end) - radii, error};
      if (!piece.gap.is_above(margin)) visit(piece);
    }
    move_on(a, piece.leg_a, to);
    move_on(b, piece.leg_b, to);
  } while (piece.window.to < shared.to);
}

/// These three are exact.
bool collides_at_start(const Piece& piece, double tolerance);
bool collides_at_end(const Piece& piece, double tolerance);
bool collides_at_all(const Piece& piece, double tolerance);

/// When a contact that begins in the piece begins, or one that ends in it ends.
double enter_time(const Piece& piece, double tolerance);
double exit_time(const Piece& piece, double tolerance);

/// The least gap, and its time on the tracks' clock.
Approach least_gap(const Piece& piece, const TrackSet& set, double tolerance);

/// Whether the piece should take the place of `best`, as the one with the least gap. Of equal gaps
/// the first by (time, a, b) is kept. Every piece that could be the best must be offered, since one
/// whose gap is least at its start leaves that place to the piece before it.
bool improves_on(const Piece& piece, const Piece& best, const TrackSet& set);

}  // namespace carom::tracks
