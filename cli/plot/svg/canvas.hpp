// A panel being drawn. It takes shapes in world coordinates, culls those out of view, and keeps one
// layer of SVG for each Symbol.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plot/plot_data.hpp"
#include "plot/svg/symbols.hpp"
#include "plot/viewport.hpp"

namespace carom::plot {

/// In pixels. Smaller circles, and points, are drawn this large, which is judged the least that
/// shows a colour.
inline constexpr double least_radius = 1.5;

class Canvas {
 public:
  /// Strokes and marks are sized so as not to bury a circle of `usual_radius` pixels.
  Canvas(const Viewport& viewport, double usual_radius);

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }

  /// Draws a circle at a time, with the marks for its series and for leaving the container. A shift
  /// draws one of its periodic images.
  void circle_with_marks(const PlotData& data, std::size_t id, double time,
                         std::string_view tooltip = {}, Vec2 shift = {});

  void disc(Symbol symbol, const Circle& circle, std::string_view tooltip = {});
  void mark(Symbol symbol, Vec2 point, std::string_view tooltip = {});

  /// Draws the box or the rim, if there is one.
  void container(const PlotSpec& spec);

  /// Draws the container and the walls. Returns a note on any that are left out.
  std::vector<std::string> container_and_walls(const PlotSpec& spec);

  /// Draws the first `most` walls in view, and returns how many more there were.
  std::size_t walls(std::span<const Wall> walls, std::size_t most);

  /// Draws the circle's path from now for this long. Returns whether any of it is in view.
  bool path(const MovingCircle& circle, double duration);

  /// The same for a circle that may accelerate or stop.
  bool curve(const Trajectory& trajectory, double duration);

  /// Draws the shortest line between two separate circles.
  void gap(const Circle& a, const Circle& b);

  /// The paths and walls drawn so far, in pixels.
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  [[nodiscard]] Symbols shown() const;
  [[nodiscard]] bool enlarged_a_circle() const { return enlarged_; }
  [[nodiscard]] bool cut_a_path() const { return cut_; }

  /// The panel, clipped and ruled, with elements in its pixels under and over the shapes.
  [[nodiscard]] std::string svg(std::string_view under, std::string_view over) const;

 private:
  void box(const Box& box);
  void rim(const Circle& rim);

  /// Returns whether it is in view.
  bool wall(const Wall& wall, bool draw);

  std::string& layer(Symbol symbol) { return layers_[static_cast<std::size_t>(symbol)]; }

  Viewport viewport_;
  double weight_;
  std::array<std::string, symbol_count> layers_;
  std::vector<Line> lines_;
  bool enlarged_ = false;
  bool cut_ = false;
};

}  // namespace carom::plot
