// A panel being drawn. It takes shapes in the scene's coordinates, and drops what is out of view.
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

/// In pixels. Smaller circles, and points, are drawn this large.
inline constexpr double least_radius = 1.5;

class Canvas {
 public:
  /// Strokes and marks are sized so as not to bury a circle of `usual_radius` pixels.
  Canvas(const Viewport& viewport, double usual_radius);

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }

  /// A circle of the subject at a time, with the marks of its set and of leaving the box.
  void circle_with_marks(const PlotData& data, std::size_t id, double time,
                         std::string_view tooltip = {});

  void disc(Symbol symbol, const Circle& circle, std::string_view tooltip = {});
  void mark(Symbol symbol, Vec2 point);

  /// The box or the rim, if the scene has one.
  void container(const PlotSpec& spec);

  /// The container and the walls. Returns a note on any that are left out.
  std::vector<std::string> container_and_walls(const PlotSpec& spec);

  /// Returns how many more were in view than a file has room for.
  std::size_t walls(std::span<const Wall> walls, std::size_t most);

  /// The circle's path from now for this long. Returns whether any of it is in view.
  bool path(const MovingCircle& circle, double duration);

  /// The shortest line between two separate circles.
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
