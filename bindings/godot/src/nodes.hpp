// Reads the collision shapes of Godot's nodes as solids.
#pragma once

#include "arguments.hpp"

namespace carom::godot {

struct NodeSolid {
  Solid solid;
  /// Godot's collision layer.
  std::uint32_t layer = 1;
  bool enabled = true;
};

/// The solids of a TileMapLayer, CollisionPolygon2D or CollisionShape2D, in global coordinates.
/// Each is valid. It throws for what cannot be represented.
std::vector<NodeSolid> solids_of_node(const Argument& node);

}  // namespace carom::godot
