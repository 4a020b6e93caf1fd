// Places labels greedily: each takes the first free position in a list of candidates around the
// thing that it names. All lengths are in pixels.
#pragma once

#include <carom/shapes.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "plot/viewport.hpp"

namespace carom::plot {

class Labels {
 public:
  explicit Labels(Vec2 panel) : panel_(panel) {}

  /// No label will cross this outline.
  void avoid(const Circle& circle) { outlines_.push_back(circle); }

  /// No label will cover this mark.
  void avoid_mark(Vec2 at);

  /// A label will cross these only if it has no other place.
  void avoid_lines(std::vector<Line> lines) { lines_ = std::move(lines); }

  /// Puts a name inside the circle or next to it. Returns whether there was room.
  bool name(const Circle& circle, std::string_view text);

  /// Puts text near the point, on a leader line. Returns whether there was room.
  bool call_out(Vec2 point, std::string_view text);

  [[nodiscard]] std::string svg() const;

 private:
  struct Rect {
    Vec2 middle;
    Vec2 half;
  };

  static Rect rect_beside(const Circle& circle, Vec2 direction, std::string_view text);
  [[nodiscard]] bool is_free(const Rect& rect) const;
  [[nodiscard]] bool crosses_a_line(const Rect& rect) const;
  [[nodiscard]] bool is_in_another(const Rect& rect, const Circle& own) const;
  void put(const Rect& rect, std::string_view text);

  Vec2 panel_;
  std::vector<Circle> outlines_;
  std::vector<Line> lines_;
  std::vector<Rect> taken_;
  std::string texts_;
  std::string leaders_;
};

}  // namespace carom::plot
