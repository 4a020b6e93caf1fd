// What a track must keep clear of besides other tracks: the walls, the blocked cells of the map,
// and all that lies outside the map.
#pragma once

#include <array>
#include <carom/index.hpp>
#include <cstdint>
#include <span>
#include <string>

#include "commands/track_inputs.hpp"

namespace carom::cli {

/// An obstacle is known by its index as a Target, which is the b of an Encounter.
class Obstacles {
 public:
  /// `inputs` must outlive it.
  explicit Obstacles(const TrackInputs& inputs);

  [[nodiscard]] const Index& index() const { return index_; }

  /// Such as "wall:3", "cell:12:7" or "outside:left".
  [[nodiscard]] std::string name(std::uint32_t obstacle) const;

  /// About where the circle meets the obstacle, for a plot.
  [[nodiscard]] Vec2 point_of_contact(std::uint32_t obstacle, const Circle& circle) const;

 private:
  std::span<const Wall> walls_;
  /// The half-planes beyond the map's sides. Their slots follow those of the walls.
  std::array<Box, 4> outside_{};
  Index index_;
};

}  // namespace carom::cli
