// Draws circles, and the collisions found among them, as a still SVG. This,
// animation/animation.hpp and encounters/encounter_plot.hpp are the entry points of plot/. A plot
// draws the verdicts that it is given, and reaches none of its own.
#pragma once

#include <carom/curved.hpp>
#include <carom/pair.hpp>
#include <carom/search.hpp>
#include <carom/wall.hpp>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace carom::plot {

/// The circles of one file. They are not copied, so they must outlive the Plot.
struct Series {
  /// Each circle that is drawn must pass `validate`.
  std::span<const MovingCircle> circles = {};
  /// One layer for each circle, or none. A circle on layer 0 is not drawn.
  std::span<const std::uint32_t> layers = {};
  /// A circle's name, in any bytes. Without it, a circle is known by its row.
  std::function<std::string(std::size_t row)> name = nullptr;
  /// What the legend calls the second of two series, such as its file's name.
  std::string title = {};
  /// One trajectory for each circle, which starts as that circle does, or none if all go straight.
  std::span<const Trajectory> trajectories = {};
};

/// With x0 <= x1 and y0 <= y1.
struct Box {
  double x0 = 0;
  double y0 = 0;
  double x1 = 0;
  double y1 = 0;
};

/// What to draw, apart from the results.
struct PlotSpec {
  /// The heading, in any bytes.
  std::string title = {};
  /// The series of each pair's a, and of its b too unless there is a second.
  Series first = {};
  std::optional<Series> second = {};
  /// The end of the window, which may be `forever`. Without one, no motion is drawn.
  std::optional<double> until = {};
  /// The box that the circles should stay in.
  std::optional<Box> box = {};
  /// The circle that they should stay in, in place of a box.
  std::optional<Circle> rim = {};
  /// y grows down the page, as on a screen.
  bool y_down = false;
  /// The walls must pass `validate_walls`, and outlive the Plot.
  std::span<const Wall> walls = {};
  /// The width and height of `box` if it wraps around, with 0 for an axis that does not.
  Vec2 period = {};

  [[nodiscard]] bool wraps() const { return period.x != 0 || period.y != 0; }

  /// What the text calls the box or the circle.
  [[nodiscard]] std::string container() const { return rim ? "the circle" : "the box"; }
};

enum class Side { first, second };

/// Takes results one at a time and in any order. It holds a byte for each circle, and only the few
/// thousand results that it could draw.
class Plot {
 public:
  explicit Plot(PlotSpec spec);
  Plot(Plot&& other) noexcept;
  Plot& operator=(Plot&& other) noexcept;
  ~Plot();

  /// How a pair stands at time 0. A separate pair is ignored.
  void add_contact(Pair pair, const Contact& contact);

  /// A hit that starts in contact does not say whether the pair overlaps or touches. To show which,
  /// call `add_contact` for such pairs first.
  void add_hit(Pair pair, const Hit& hit);

  /// A pair that meets again, at a point that the plot estimates from where they then are.
  void add_later_hit(Pair pair, double time);

  /// A circle's hit on one of the walls.
  void add_wall_hit(std::size_t row, std::size_t wall, const Hit& hit, Side side = Side::first);

  /// The closest approach of a pair that does not meet in the window.
  void add_miss(Pair pair, const Approach& closest);

  /// A circle that leaves the box or the rim.
  void add_outside(std::size_t row, Side side = Side::first);

  /// Says that the colliding pairs were too many to find, so none has been added.
  void set_too_many_pairs();

  /// The whole document, which is under 1 MB for any input.
  [[nodiscard]] std::string svg() const;

  /// A document that shows the same circles twice at one scale: here, and then in `after`.
  [[nodiscard]] std::string svg_above(const Plot& after, const std::string& change) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace carom::plot
