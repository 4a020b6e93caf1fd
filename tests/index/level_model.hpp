// A seeded level that is edited in step with an Index, and that answers by trying every shape.
#pragma once

#include <carom/carom.hpp>
#include <variant>
#include <vector>

#include "index/arena.hpp"

namespace carom::test {

/// It may cross or touch itself, most of all where the layout has a step.
Polygon random_polygon(const Layout& layout, Random& random);
/// It is always valid.
Solid random_solid(const Layout& layout, Random& random);

/// What one target stands for. A box is a polygon here, and a tile is a box.
struct Piece {
  Target target;
  std::variant<MovingCircle, Wall, Polygon, Box, Ring> shape;
  /// The edges that a cast can meet, each with the whole straight edge that it is part of.
  std::vector<std::pair<Wall, Wall>> edges{};

  [[nodiscard]] int gap_sign(const Circle& circle, double tolerance = 0) const;
  [[nodiscard]] double rough_gap(const Circle& circle) const;
  /// It is `forever` if there is no hit.
  [[nodiscard]] double hit_time(const MovingCircle& shot, const QueryOptions& options) const;
  /// The same for `Start::report`, by the plainest rule: any edge counts, from either side.
  [[nodiscard]] double touch_time(const MovingCircle& shot, double tolerance) const;
};

class LevelModel {
 public:
  /// It starts with `count` circles and as many solids, and then makes so many edits.
  LevelModel(const Layout& layout, Random& random, int count, int edits = 0);

  /// Makes any one of the edits that an index has, and checks the slot or the id that it returns.
  void edit();

  [[nodiscard]] const Index& index() const { return index_; }
  /// What a query with these options sees, in the order of targets.
  [[nodiscard]] std::vector<Piece> pieces(const QueryOptions& options) const;

 private:
  struct CircleSlot {
    MovingCircle shape;
    Filter filter{0};
  };

  Filter random_filter();
  void add_circle();
  void add_solid(const Solid& solid, Filter filter = {});
  void edit_circle();
  void edit_solid();

  Layout layout_;
  Random& random_;
  Index index_;
  std::vector<CircleSlot> circles_;
  std::vector<SolidSlot> solids_;
};

}  // namespace carom::test
