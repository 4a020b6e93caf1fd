// Each question is tried on the piece's rough figures, then in ball arithmetic, and last in big
// integers. The exact stages count time from the start of the piece, which keeps a Unix time from
// using up the balls' digits.
#include "tracks/piece.hpp"

#include "exact/ball.hpp"
#include "tracks/motion.hpp"

namespace carom::tracks {
namespace {

/// A piece in one stage's numbers.
template <class Stage>
struct ExactPiece {
  using Number = typename Stage::Number;

  ExactPiece(Stage& in_stage, const Piece& piece)
      : stage(in_stage),
        window(piece.window),
        motion(relative_motion(stage, piece.leg_a, piece.leg_b, window.from)),
        radii(stage.lift(piece.a->r) + stage.lift(piece.b->r)) {}

  [[nodiscard]] Fraction<Number> elapsed(double time) const {
    return {stage.lift(time) - stage.lift(window.from), stage.lift(1)};
  }
  [[nodiscard]] double clock_time(const Surd<Number>& time) const {
    return rounded(stage, time + stage.lift(window.from));
  }
  [[nodiscard]] LeastDistance<Number> least() const {
    return least_distance(stage, motion, elapsed(window.from), elapsed(window.to));
  }
  [[nodiscard]] double time_of(const LeastDistance<Number>& least, const TrackSet& set) const {
    if (!least.is_at_start) return clock_time(surd_of(least.time));
    return set.is_held_before(window.from) ? -forever : window.from;
  }
  [[nodiscard]] Number reach(double tolerance) const { return radii + stage.lift(tolerance); }

  Stage& stage;
  Window window;
  Motion<Number> motion;
  Number radii;
};

bool collides_at(const Piece& piece, double time, Place offset, double tolerance) {
  const Estimate gap{length(offset) - (piece.a->r + piece.b->r), piece.gap.error};
  if (gap.is_below(tolerance)) return true;
  if (gap.is_above(tolerance)) return false;
  return exact::solve_with_balls([&](auto& stage) {
    const ExactPiece lifted(stage, piece);
    return compare_distance(stage, squared_distance_at(lifted.motion, lifted.elapsed(time)),
                            lifted.reach(tolerance)) <= 0;
  });
}

double contact_time(const Piece& piece, double tolerance, int side) {
  return exact::solve_with_balls([&](auto& stage) {
    const ExactPiece lifted(stage, piece);
    return lifted.clock_time(time_at_distance(lifted.motion, lifted.reach(tolerance), side));
  });
}

bool is_least_at_start(const Piece& piece) {
  // Both ends are well within `error` of the truth, so this bounds the error of the product.
  const double error = piece.gap.error;
  const double size = taxicab_length(piece.start) + taxicab_length(piece.end) + error;
  if (dot(piece.start, piece.end - piece.start) > 4 * error * size) return true;
  return exact::solve_with_balls(
      [&](auto& stage) { return ExactPiece(stage, piece).least().is_at_start; });
}

double time_of_least_gap(const Piece& piece, const TrackSet& set) {
  return exact::solve_with_balls([&](auto& stage) {
    const ExactPiece lifted(stage, piece);
    return lifted.time_of(lifted.least(), set);
  });
}

/// The sign of the first's least gap less the second's.
int compare_least_gaps(const Piece& one, const Piece& other) {
  return exact::solve_with_balls([&](auto& stage) {
    const ExactPiece a(stage, one);
    const ExactPiece b(stage, other);
    if (stage.sign(a.radii - b.radii) == 0)
      return compare(stage, a.least().squared, b.least().squared);
    return compare(stage, root_plus(1, a.least().squared, -a.radii),
                   root_plus(1, b.least().squared, -b.radii));
  });
}

}  // namespace

bool collides_at_start(const Piece& piece, double tolerance) {
  return collides_at(piece, piece.window.from, piece.start, tolerance);
}

bool collides_at_end(const Piece& piece, double tolerance) {
  return collides_at(piece, piece.window.to, piece.end, tolerance);
}

bool collides_at_all(const Piece& piece, double tolerance) {
  if (piece.gap.is_below(tolerance)) return true;
  if (piece.gap.is_above(tolerance)) return false;
  return exact::solve_with_balls([&](auto& stage) {
    const ExactPiece lifted(stage, piece);
    return compare_distance(stage, lifted.least().squared, lifted.reach(tolerance)) <= 0;
  });
}

double enter_time(const Piece& piece, double tolerance) {
  return contact_time(piece, tolerance, -1);
}

double exit_time(const Piece& piece, double tolerance) { return contact_time(piece, tolerance, 1); }

Approach least_gap(const Piece& piece, const TrackSet& set, double tolerance) {
  return exact::solve_with_balls([&](auto& stage) {
    const ExactPiece lifted(stage, piece);
    const auto least = lifted.least();
    return approach_of(stage, lifted.time_of(least, set),
                       root_plus(1, least.squared, -lifted.radii), tolerance);
  });
}

bool improves_on(const Piece& piece, const Piece& best, const TrackSet& set) {
  const Estimate change{piece.gap.value - best.gap.value, piece.gap.error + best.gap.error};
  if (change.is_below(0)) return true;
  if (change.is_above(0)) return false;
  if (piece.has_past() && is_least_at_start(piece)) return false;
  if (const int order = compare_least_gaps(piece, best); order != 0) return order < 0;
  if (piece.window.from > best.window.to) return false;
  const double time = time_of_least_gap(piece, set);
  const double best_time = time_of_least_gap(best, set);
  if (time != best_time) return time < best_time;
  return piece.a->id != best.a->id ? piece.a->id < best.a->id : piece.b->id < best.b->id;
}

}  // namespace carom::tracks
