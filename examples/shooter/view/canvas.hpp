// Smooth shapes and text, gathered into one list of triangles. Most are a thick segment with
// round ends, like Carom's walls.
#pragma once

#include <SDL_render.h>

#include <carom/solids.hpp>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace shooter {

struct Paint {
  std::uint32_t rgb = 0;
  double opacity = 1;
  /// How far beyond the outline it fades to nothing.
  double blur = 1;
};

class Canvas {
 public:
  void stroke(const carom::Wall& shape, Paint paint);
  void disc(const carom::Circle& c, Paint paint) { stroke({c.x, c.y, c.x, c.y, c.r}, paint); }
  void ring(const carom::Circle& circle, double thickness, Paint paint);
  /// These three have hard edges, and cost far less than a stroke. The polygon must be convex, and
  /// a dot is an octagon.
  void polygon(std::span<const carom::Vec2> corners, Paint paint);
  void box(const carom::Box& box, Paint paint);
  void dot(const carom::Circle& circle, Paint paint);
  /// In capitals, `size` tall, centred on the point.
  void text(std::string_view words, carom::Vec2 centre, double size, Paint paint);

  /// Draws it all with the origin moved to `origin`, and starts afresh.
  void flush(SDL_Renderer* renderer, carom::Vec2 origin);

 private:
  void vertex(double x, double y, std::uint32_t rgb, double opacity);
  /// Joins the vertices a and a + 1 to b and b + 1.
  void quad(int a, int b);

  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

}  // namespace shooter
