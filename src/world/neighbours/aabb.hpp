// Axis-aligned bounding boxes: one, sixteen side by side for vector code, and one that moves.
#pragma once

#include <array>
#include <cstring>

#include "support/math.hpp"
#include "world/state/world_state.hpp"

namespace carom::world {

/// The default is empty.
struct Aabb {
  Vector low{forever, forever};
  Vector high{-forever, -forever};

  static Aabb around(Vector centre, double half_width) {
    return {centre - Vector{half_width, half_width}, centre + Vector{half_width, half_width}};
  }

  [[nodiscard]] bool contains(const Aabb& other) const {
    return (low.x <= other.low.x) & (low.y <= other.low.y) & (other.high.x <= high.x) &
           (other.high.y <= high.y);
  }

  void include(const Aabb& other) {
    low = {math::min(low.x, other.low.x), math::min(low.y, other.low.y)};
    high = {math::max(high.x, other.high.x), math::max(high.y, other.high.y)};
  }
};

/// Beside the AABBs it keeps a short *key* for each side, which is all that a query reads.
///
/// A key is the upper half of the double that measures the side from `origin`, read as a float.
/// Both formats are a sign and a magnitude, so keys are in the order of their sides, or equal.
/// AABBs that overlap therefore have keys that do. A key has a double's range and 20 bits of its
/// precision. That of an empty AABB is a NaN, and overlaps nothing.
class alignas(64) AabbLanes {
 public:
  static constexpr std::uint32_t size = 16;

  static float key_of(double offset) {
    const auto bits = static_cast<std::uint32_t>(exact::bits_of(offset) >> 32);
    float key = 0;
    std::memcpy(&key, &bits, sizeof key);
    return key;
  }

  AabbLanes() {
    for (std::uint32_t lane = 0; lane < size; ++lane) set(lane, {});
  }

  [[nodiscard]] const Aabb& get(std::uint32_t lane) const { return aabbs_[lane]; }
  void set(std::uint32_t lane, const Aabb& aabb) {
    aabbs_[lane] = aabb;
    low_x[lane] = key_of(aabb.low.x - origin.x);
    low_y[lane] = key_of(aabb.low.y - origin.y);
    high_x[lane] = key_of(aabb.high.x - origin.x);
    high_y[lane] = key_of(aabb.high.y - origin.y);
  }

  std::array<float, size> low_x;
  std::array<float, size> low_y;
  std::array<float, size> high_x;
  std::array<float, size> high_y;
  /// What each AABB is of.
  std::array<std::uint32_t, size> ids{};
  /// Change it only while every AABB is empty.
  Vector origin{};

 private:
  std::array<Aabb, size> aabbs_;
};

/// An AABB each of whose sides moves at a steady speed. The default is empty.
struct KineticAabb {
  /// At time 0.
  Aabb start;
  Aabb velocity;

  void include(const KineticAabb& other) {
    start.include(other.start);
    velocity.include(other.velocity);
  }

  /// The time must not be negative. Rounding is monotonic, so the result then includes that of
  /// every AABB that this one includes.
  [[nodiscard]] Aabb at(double time) const {
    return {start.low + velocity.low * time, start.high + velocity.high * time};
  }
};

}  // namespace carom::world
