// Reads whole files of circles, of pairs and of walls. This is the entry point of read/, and each
// constructor throws Failure for bad input.
//
// Reading has four layers. A TextFile holds the bytes as UTF-8. A RowSource (formats/) splits them
// into rows and cells. A Reader maps columns to roles such as x and r (columns/). The types here
// turn those cells into shapes.
#pragma once

#include <array>
#include <carom/circles.hpp>
#include <carom/curved.hpp>
#include <carom/wall.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "decimal/written_circles.hpp"
#include "read/frames.hpp"
#include "read/reader.hpp"

namespace carom::cli {

/// Makes circles from the cells that stand for them, whether radii, diameters or bounding boxes.
/// Where a file has none of those, --radius gives the size.
class CircleParser {
 public:
  CircleParser(const Reader& reader, const ReadOptions& options);

  /// Returns the doubles nearest to `written`, each of them zero only if the exact number is.
  /// `part` is as in Role.
  MovingCircle read(const Row& row, std::size_t part);

  /// Adds the row's acceleration, growth and stop to the circle that `read` gave.
  [[nodiscard]] Trajectory trajectory(const Row& row, std::size_t part,
                                      const MovingCircle& start) const;

  [[nodiscard]] decimal::Circle written(const Row& row, std::size_t part) const;

  /// For a row that has one circle.
  [[nodiscard]] decimal::ShortNumbers short_numbers(const Row& row) const;

  /// The column that gives the size of the circles, unless --radius or a bounding box does.
  [[nodiscard]] std::optional<Role> size_column(std::size_t part) const;

  /// Whether --radius gives the size of any circle in a row.
  [[nodiscard]] bool uses_given_radius() const;

  /// One line on how the file was understood. Call it after the last row.
  [[nodiscard]] std::string read_summary() const;

 private:
  [[nodiscard]] double nearest(const Row& row, const decimal::Number& number) const;

  const Reader& reader_;
  bool corner_;
  std::optional<std::string> radius_text_;
  decimal::Number radius_;
  double nearest_radius_;
  std::optional<std::string> scale_text_;
  decimal::Number scale_;
  /// How many bounding boxes were not square.
  std::size_t non_square_boxes_ = 0;
};

/// The collision filter of each row. A vector is empty if the file has no such column.
struct FilterColumns {
  void read(const Reader& reader, const Row& row);
  [[nodiscard]] Filters view() const;

  /// Says what the filters rule out, for the read summary, since a file's `group` or `layer` may
  /// have been meant as something else.
  [[nodiscard]] std::string remarks() const;

  std::vector<std::uint32_t> layers;
  std::vector<std::uint32_t> masks;
  std::vector<std::uint32_t> groups;
};

struct CircleFile {
  /// `content` is circles or discs.
  CircleFile(TextFile text_file, Content content, const ReadOptions& options);

  [[nodiscard]] bool has_ids() const { return reader.has(Quantity::id); }
  [[nodiscard]] bool has_velocities() const {
    return reader.has(Quantity::vx) || reader.has(Quantity::vy);
  }
  [[nodiscard]] bool has_accelerations() const {
    return reader.has(Quantity::ax) || reader.has(Quantity::ay);
  }
  [[nodiscard]] bool is_dead(std::size_t row) const {
    return !filters.layers.empty() && filters.layers[row] == 0;
  }
  [[nodiscard]] decimal::Circle written(std::size_t row) const {
    return parser.written(reader.row(row), 0);
  }

  Reader reader;
  CircleParser parser;
  std::vector<MovingCircle> circles;
  /// The same circles with their curved motion. It is empty without --curved.
  std::vector<Trajectory> trajectories;
  std::vector<decimal::ShortNumbers> short_numbers;
  /// Copied out of the text, since results visit them in no order and would miss the cache there.
  std::vector<std::string> ids;
  FilterColumns filters;
  /// Present if the file has a column of frames.
  std::optional<Frames> frames;
  /// Each is empty if the file has no such column, and has no value where a JSON object has none.
  std::vector<std::optional<double>> masses;
  std::vector<std::optional<double>> restitutions;
};

struct PairFile {
  PairFile(TextFile text_file, const ReadOptions& options);

  [[nodiscard]] std::array<decimal::Circle, 2> written(std::size_t row) const;

  Reader reader;
  CircleParser parser;
  std::vector<MovingCircle> first;
  std::vector<MovingCircle> second;
  /// The same circles with their curved motion. They are empty without --curved.
  std::vector<Trajectory> first_trajectories;
  std::vector<Trajectory> second_trajectories;
  std::vector<std::string> ids;
};

struct WallFile {
  WallFile(TextFile text_file, const ReadOptions& options);

  [[nodiscard]] Walls view() const { return {walls, filters.view()}; }

  Reader reader;
  std::vector<Wall> walls;
  FilterColumns filters;
};

}  // namespace carom::cli
