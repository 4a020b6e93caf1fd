// Two circles in a periodic box. Each question picks one image of b, and is then that of the open
// plane, in the unrounded offset to that image. Like the calls of answers.hpp, these check nothing.
#pragma once

#include <carom/pair.hpp>
#include <cmath>
#include <optional>

#include "support/math.hpp"

namespace carom::pair {

/// The image of a coordinate that is nearest 0. It is exact: so is `fmod`, and by Sterbenz's lemma
/// so is the difference of two numbers that are within a factor of 2.
inline double wrapped(double value, double period) {
  if (period == 0) return value;
  const double rest = math::abs(value) < period ? value : std::fmod(value, period);
  if (2 * math::abs(rest) <= period) return rest;
  return rest < 0 ? rest + period : rest - period;
}

/// One axis of a pair, with both centres wrapped. Image k of b is at the offset b - a + k·period.
struct PeriodicAxis {
  double a = 0;
  double b = 0;
  double period = 0;
};

class PeriodicPair {
 public:
  PeriodicPair(const MovingCircle& a, const MovingCircle& b, Vec2 period, double tolerance)
      : a_(a),
        b_(b),
        x_{wrapped(a.x, period.x), wrapped(b.x, period.x), period.x},
        y_{wrapped(a.y, period.y), wrapped(b.y, period.y), period.y},
        tolerance_(tolerance) {}

  [[nodiscard]] bool collides() const;
  [[nodiscard]] Contact contact() const;

  /// For these two, both circles must pass `input::check_images`.
  [[nodiscard]] std::optional<Hit> first_hit(double until, Start start) const;
  /// Only the time of the hit, or `forever`.
  [[nodiscard]] double first_hit_time(double until, Start start) const;

 private:
  /// The whole number k for each axis.
  using Image = Vec2;
  struct ImageHit {
    Image image;
    double time = forever;
  };
  struct Shape;

  [[nodiscard]] Image nearest_image() const;
  /// Without `breaks_ties`, the image is any that has the earliest rounded time.
  [[nodiscard]] ImageHit earliest_image(double until, Start start, bool breaks_ties) const;
  [[nodiscard]] double hit_time_of(Image image, double until, Start start) const;
  /// For two images that hit: whether the first is the one to report.
  [[nodiscard]] bool precedes(Image first, Image second) const;
  /// Whether the image is b itself, as the caller gave it.
  [[nodiscard]] bool is_as_given(Image image) const;
  /// In these two, the reach includes the tolerance.
  template <class Stage>
  auto relative_of(Stage& stage, Image image) const;
  template <class Stage>
  auto motion_of(Stage& stage, Image image) const;

  MovingCircle a_;
  MovingCircle b_;
  PeriodicAxis x_;
  PeriodicAxis y_;
  double tolerance_;
};

}  // namespace carom::pair
