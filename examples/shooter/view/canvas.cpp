#include "view/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "view/font.hpp"

namespace shooter {

using std::numbers::pi;

void Canvas::vertex(double x, double y, std::uint32_t rgb, double opacity) {
  const auto byte = [](auto value) { return static_cast<Uint8>(value); };
  vertices_.push_back(
      {{static_cast<float>(x), static_cast<float>(y)},
       {byte(rgb >> 16), byte(rgb >> 8), byte(rgb), byte(255 * std::clamp(opacity, 0.0, 1.0))},
       {}});
}

void Canvas::quad(int a, int b) { indices_.insert(indices_.end(), {a, a + 1, b, a + 1, b + 1, b}); }

void Canvas::stroke(const carom::Wall& shape, Paint paint) {
  const double inner = std::max(shape.r - 0.5, 0.0);
  const double outer = inner + paint.blur;
  const int steps = 2 + static_cast<int>(2 * std::sqrt(outer));
  const double heading = std::atan2(shape.y2 - shape.y1, shape.x2 - shape.x1);
  const int first = static_cast<int>(vertices_.size());

  // A half turn round each end, with a solid vertex and a clear one at each step.
  for (const bool far : {false, true}) {
    const double x = far ? shape.x2 : shape.x1;
    const double y = far ? shape.y2 : shape.y1;
    for (int step = 0; step <= steps; ++step) {
      const double angle = heading + (far ? -pi : pi) / 2 + pi * step / steps;
      const carom::Vec2 out{std::cos(angle), std::sin(angle)};
      vertex(x + inner * out.x, y + inner * out.y, paint.rgb, paint.opacity);
      vertex(x + outer * out.x, y + outer * out.y, paint.rgb, 0);
    }
  }
  const int end = static_cast<int>(vertices_.size());
  for (int here = first; here + 2 < end; here += 2) {
    quad(here, here + 2);
    if (here > first) indices_.insert(indices_.end(), {first, here, here + 2});
  }
  quad(end - 2, first);
}

void Canvas::ring(const carom::Circle& circle, double thickness, Paint paint) {
  constexpr int steps = 40;
  for (int step = 0; step <= steps; ++step) {
    const carom::Vec2 out{std::cos(2 * pi * step / steps), std::sin(2 * pi * step / steps)};
    const int here = static_cast<int>(vertices_.size());
    for (const int side : {-1, 0, 1}) {
      const double r = circle.r + side * thickness;
      vertex(circle.x + r * out.x, circle.y + r * out.y, paint.rgb, side == 0 ? paint.opacity : 0);
    }
    if (step == 0) continue;
    quad(here - 3, here);
    quad(here - 2, here + 1);
  }
}

void Canvas::polygon(std::span<const carom::Vec2> corners, Paint paint) {
  const int first = static_cast<int>(vertices_.size());
  for (const auto [x, y] : corners) vertex(x, y, paint.rgb, paint.opacity);
  for (int here = first + 2; here < static_cast<int>(vertices_.size()); ++here) {
    indices_.insert(indices_.end(), {first, here - 1, here});
  }
}

void Canvas::box(const carom::Box& box, Paint paint) {
  const auto [x0, y0, x1, y1] = box;
  polygon(std::array<carom::Vec2, 4>{{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}}, paint);
}

void Canvas::dot(const carom::Circle& circle, Paint paint) {
  const double a = 0.924 * circle.r;
  const double b = 0.383 * circle.r;
  std::array<carom::Vec2, 8> corners{
      {{a, b}, {b, a}, {-b, a}, {-a, b}, {-a, -b}, {-b, -a}, {b, -a}, {a, -b}}};
  for (carom::Vec2& corner : corners) corner = {circle.x + corner.x, circle.y + corner.y};
  polygon(corners, paint);
}

void Canvas::text(std::string_view words, carom::Vec2 centre, double size, Paint paint) {
  const double unit = size / 6;
  const double advance = 6.2 * unit;
  double left = centre.x - advance * (static_cast<double>(words.size()) - 1) / 2 - 2 * unit;
  const double top = centre.y - size / 2;
  for (const char letter : words) {
    const std::string_view path = glyph(letter);
    const auto at = [&](std::size_t i) { return (path[i] - '0') * unit; };
    for (std::size_t i = 0; i + 3 < path.size(); i += path[i + 2] == ' ' ? 3 : 2) {
      if (path[i + 2] == ' ') continue;
      stroke({left + at(i), top + at(i + 1), left + at(i + 2), top + at(i + 3), size / 13}, paint);
    }
    left += advance;
  }
}

void Canvas::flush(SDL_Renderer* renderer, carom::Vec2 origin) {
  for (SDL_Vertex& corner : vertices_) {
    corner.position.x += static_cast<float>(origin.x);
    corner.position.y += static_cast<float>(origin.y);
  }
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  SDL_RenderGeometry(renderer, nullptr, vertices_.data(), static_cast<int>(vertices_.size()),
                     indices_.data(), static_cast<int>(indices_.size()));
  vertices_.clear();
  indices_.clear();
}

}  // namespace shooter
