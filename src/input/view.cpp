// Opens the public views, whose members are private to keep them out of the API.
#include "input/view.hpp"

#include <utility>

#include "input/access.hpp"

namespace carom {

using detail::Access;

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
  bool sized = false;
  each_column([&](const char* /*name*/, const auto& source) {
    if (!source.is_constant() && !std::exchange(sized, true)) size = source.count;
  });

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

input::WallView::WallView(const Walls& given) noexcept
    : walls(Access::walls(given)),
      layer(Access::open(Access::filters(given).layer)),
      mask(Access::open(Access::filters(given).mask)),
      group(Access::open(Access::filters(given).group)),
      size(walls.size()) {}

std::size_t Circles::size() const noexcept {
  return input::View(*this, input::Fields::still, "circles").size;
}

}  // namespace carom
