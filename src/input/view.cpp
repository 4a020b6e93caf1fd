// Opens the public views, whose members are private to keep them out of the API.
#include "input/view.hpp"

#include <carom/tracks.hpp>
#include <utility>

#include "input/access.hpp"

namespace carom {

using detail::Access;

namespace {

/// The length of the first column that is not a constant, or else 1.
std::size_t row_count(const auto& view) {
  std::size_t count = 1;
  bool sized = false;
  view.each_column([&](const char* /*name*/, const auto& source) {
    if (!source.is_constant() && !std::exchange(sized, true)) count = source.count;
  });
  return count;
}

}  // namespace

input::View::View(const Circles& circles, Fields read, const char* view_name) noexcept
    : x(Access::open(Access::columns(circles).x)),
      y(Access::open(Access::columns(circles).y)),
      r(Access::open(Access::columns(circles).r)),
      vx(Access::open(Access::columns(circles).vx)),
      vy(Access::open(Access::columns(circles).vy)),
      layer(Access::open(Access::filters(circles).layer)),
      mask(Access::open(Access::filters(circles).mask)),
      group(Access::open(Access::filters(circles).group)),
      fields(read),
      name(view_name) {
  size = row_count(*this);

  const auto address = [](const Source<double>& source) {
    return reinterpret_cast<std::uintptr_t>(source.first);
  };
  const auto is_field = [&](const Source<double>& source, std::size_t index) {
    return source.width == sizeof(double) && source.stride == x.stride &&
           address(source) == address(x) + index * sizeof(double);
  };
  packed = (address(x) | x.stride) % alignof(double) == 0 && is_field(x, 0) && is_field(y, 1) &&
           is_field(r, 2) && (fields == Fields::still || (is_field(vx, 3) && is_field(vy, 4)));
}

namespace {

template <class Shape>
input::ArrayView<Shape> open_array(std::span<const Shape> shapes, const Filters& filters,
                                   const char* name) {
  return {shapes,
          Access::open(filters.layer),
          Access::open(filters.mask),
          Access::open(filters.group),
          shapes.size(),
          name};
}

}  // namespace

input::WallView::WallView(const Walls& given) noexcept
    : ArrayView(open_array(Access::walls(given), Access::filters(given), "walls")) {}

input::TrajectoryView::TrajectoryView(const Trajectories& given, const char* view_name) noexcept
    : ArrayView(open_array(Access::trajectories(given), Access::filters(given), view_name)) {}

input::TrackView::TrackView(const Tracks& given, const char* view_name) noexcept
    : id(Access::open(given.id)),
      t(Access::open(given.t)),
      x(Access::open(given.x)),
      y(Access::open(given.y)),
      r(Access::open(given.r)),
      name(view_name) {
  size = row_count(*this);
}

std::size_t Circles::size() const noexcept {
  return input::View(*this, input::Fields::still, "circles").size;
}

}  // namespace carom
