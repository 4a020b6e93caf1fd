// A circle against a wall. These keep the contract of the pair calls, with the wall as b. They have
// names of their own because an overload would make braces ambiguous.
#pragma once

#include <carom/circles.hpp>
#include <carom/pair.hpp>
#include <carom/validate.hpp>
#include <optional>
#include <span>

namespace carom {

/// A resting segment, `r` thick on each side, with round ends. With no length it is a circle.
struct Wall {
  double x1 = 0;
  double y1 = 0;
  double x2 = 0;
  double y2 = 0;
  double r = 0;
};

/// A parameter type, like `Circles`: a vector, array or span of walls, and their filters.
class Walls {
 public:
  Walls() noexcept = default;

  template <class Range>
  requires std::same_as<detail::Element<Range>, Wall> Walls(const Range& walls,
                                                            const Filters& filters = {})
  noexcept : walls_(std::data(walls), std::size(walls)), filters_(filters) {}

 private:
  friend detail::Access;

  std::span<const Wall> walls_;
  Filters filters_;
};

/// The contact with the nearest part of the wall. The normal points from the circle to the wall.
/// For a centre on the segment, between its ends, it is along (y1 - y2, x2 - x1).
[[nodiscard]] Contact wall_contact(const Circle& circle, const Wall& wall,
                                   PairOptions options = {});

/// As `first_hit`. A circle that slides along the wall in touch hits where it first touches.
[[nodiscard]] std::optional<Hit> first_wall_hit(const MovingCircle& circle, const Wall& wall,
                                                double until = forever, HitOptions options = {});

/// As `validate`. The field is "x1", "y1", "x2", "y2", "r" or a filter's name.
[[nodiscard]] std::optional<Problem> validate_walls(const Walls& walls) noexcept;

}  // namespace carom
