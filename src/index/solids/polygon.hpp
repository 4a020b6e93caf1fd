// A polygon that has been checked to be simple, and prepared for queries.
#pragma once

#include <memory>
#include <vector>

#include "index/solids/outline.hpp"

namespace carom::index {

class IndexedPolygon {
 public:
  /// Throws InvalidInput, naming two edges, if the polygon crosses or touches itself.
  explicit IndexedPolygon(const std::vector<Vec2>& corners);

  /// As they were given.
  [[nodiscard]] const std::vector<Vec2>& corners() const { return corners_; }
  [[nodiscard]] Outline outline() const { return {edges_, bounds_, bvh_.get()}; }

 private:
  void index_edges();
  void check_simple(const std::vector<std::size_t>& numbers) const;

  std::vector<Vec2> corners_;
  /// They run with the inside on their left, and no two in a row lie on one line.
  std::vector<Wall> edges_;
  Box bounds_{forever, forever, -forever, -forever};
  std::unique_ptr<Bvh> bvh_;
};

}  // namespace carom::index
