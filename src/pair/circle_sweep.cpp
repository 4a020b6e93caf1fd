// The sweep test is a time-of-impact query whose velocity is the exact difference of the two
// places.
#include "pair/circle_sweep.hpp"

#include "pair/wall_capsule.hpp"

namespace carom::pair {

template <class Stage>
Vector<typename Stage::Number> velocity(Stage& stage, const Path& path) {
  return centre(stage, path.end) - centre(stage, path);
}

namespace {

/// For a path that does not start overlapping.
template <class Stage, class Number>
bool comes_to_overlap(Stage& stage, const Motion<Number>& pair) {
  if (!is_approaching(stage, pair) || stage.sign(discriminant(pair)) <= 0) return false;
  const Relative<Number> at_end{pair.offset + pair.velocity, pair.reach};
  return stage.sign(clearance(at_end)) < 0 || stage.sign(dot(at_end.offset, pair.velocity)) > 0;
}

template <class Stage>
std::optional<SweepHit> sweep_against_circle(Stage& stage, const Path& path,
                                             const Circle& obstacle) {
  const auto pair = motion(stage, path, Path(obstacle), 0.0);
  if (stage.sign(clearance(pair)) <= 0) {
    const bool deeper = is_approaching(stage, pair) &&
                        (stage.sign(clearance(pair)) < 0 || comes_to_overlap(stage, pair));
    return deeper ? std::optional(SweepHit{0, figures(direction(stage, pair.offset))})
                  : std::nullopt;
  }
  if (!comes_to_overlap(stage, pair)) return std::nullopt;
  return SweepHit{exact::figure(approximate_root(stage, clearance_in_time(pair), Root::lower)),
                  figures(entry_normal(stage, pair))};
}

// A wall is convex, so a path that overlaps any of it has entered where its line enters.
template <class Stage>
std::optional<SweepHit> sweep_against_wall(Stage& stage, const Path& path, const Wall& wall) {
  const auto pair = relative_to_capsule(stage, path, wall);
  const auto v = velocity(stage, path);
  const auto height = pair.height();
  const int side = stage.sign(height);
  const int clear = stage.sign(pair.clearance(height));
  if (clear >= 0 && side != 0) {
    // Most paths stay out of reach of the wall's whole line.
    const auto final_height = height + cross(pair.along, v);
    if (stage.sign(final_height) == side && stage.sign(pair.clearance(final_height)) >= 0)
      return std::nullopt;
  }
  if (stage.sign(pair.reach) == 0) return std::nullopt;

  const auto [feature, on_face] = first_feature(stage, path, wall, 0.0);
  if (!feature) return std::nullopt;
  if (feature != Feature::face) return sweep_against_circle(stage, path, end_of(wall, *feature));
  if (on_face && !is_approaching_wall(stage, path, wall)) return std::nullopt;
  return SweepHit{on_face ? 0
                          : exact::figure(approximate_root(stage, face_clearance_in_time(pair, v),
                                                           Root::lower)),
                  figures(face_normal(stage, pair, side))};
}

}  // namespace

std::optional<SweepHit> sweep_test(const Path& path, const Circle& obstacle) {
  return exact::solve([&](auto& stage) { return sweep_against_circle(stage, path, obstacle); });
}

std::optional<SweepHit> sweep_test(const Path& path, const Wall& obstacle) {
  return exact::solve([&](auto& stage) { return sweep_against_wall(stage, path, obstacle); });
}

}  // namespace carom::pair
