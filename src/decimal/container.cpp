// Containment in a box or a circle: a floating-point filter, and the exact test behind it.
#include "decimal/container.hpp"

#include <algorithm>

#include "decimal/near_tie.hpp"
#include "exact/rounding.hpp"
#include "pair/overlap.hpp"

namespace carom::decimal {
namespace {

/// How far the circle is inside the left, bottom, right and top side.
template <class T>
std::array<T, 4> margins(const T& x, const T& y, const T& r, const std::array<T, 4>& box) {
  return {x - r - box[0], y - r - box[1], box[2] - x - r, box[3] - y - r};
}

constexpr std::array<Vec2, 4> outward{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};

}  // namespace

std::optional<Contact> protrusion(const Circle& circle, const Box& box,
                                  const Parameters& parameters) {
  const auto all = margins(circle.x, circle.y, circle.r, {box.x0, box.y0, box.x1, box.y1});
  const auto least = std::min_element(
      all.begin(), all.end(), [](const Number& p, const Number& q) { return (p - q).sign() < 0; });
  if ((*least + parameters.tolerance).sign() >= 0) return std::nullopt;
  const Vec2 normal = outward.at(least - all.begin());
  const Vec2 point{nearest(circle.x + circle.r * Number(normal.x)),
                   nearest(circle.y + circle.r * Number(normal.y))};
  return Contact{Relation::overlapping, exact::signed_figure(least->approximate(), -1), point,
                 normal};
}

bool is_well_inside(const carom::Circle& circle, const std::array<double, 4>& box) {
  InputErrorStage stage;
  const auto all =
      margins(stage.lift(circle.x), stage.lift(circle.y), stage.lift(circle.r),
              {stage.lift(box[0]), stage.lift(box[1]), stage.lift(box[2]), stage.lift(box[3])});
  return std::all_of(all.begin(), all.end(), [&](auto margin) { return stage.sign(margin) > 0; }) &&
         !stage.in_doubt();
}

std::optional<Contact> protrusion(const Circle& circle, const Circle& container,
                                  const Parameters& parameters) {
  exact::BigStage stage;
  if (pair::contains(stage, container, circle, parameters.tolerance)) return std::nullopt;
  const auto offset = pair::centre(stage, circle) - pair::centre(stage, container);
  // The centre may be this far from the container's. If that is negative, nothing below cancels.
  const Number room = container.r - circle.r;
  const exact::Wide depth = room.sign() > 0
                                ? pair::gap_of(stage, pair::Relative<Number>{offset, room})
                                : length(reals(stage, offset)) - room.approximate();
  const auto normal = pair::direction(stage, offset);
  const auto point = reals(stage, pair::centre(stage, circle)) + normal * circle.r.approximate();
  return Contact{Relation::overlapping, exact::signed_figure(-depth, -1), pair::figures(point),
                 pair::figures(normal)};
}

bool is_well_inside(const carom::Circle& circle, const carom::Circle& container) {
  InputErrorStage stage;
  return pair::contains(stage, container, circle, 0.0) && !stage.in_doubt();
}

}  // namespace carom::decimal
