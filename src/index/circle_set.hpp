// The circles of an Index, with their collision filters and their BVH.
#pragma once

#include "index/slots.hpp"

namespace carom::index {

/// An edit that throws has changed nothing.
class CircleSet {
 public:
  struct Item {
    MovingCircle shape;
    input::CollisionFilter filter;
  };

  /// After this, nothing allocates for up to so many slots.
  void reserve(std::size_t slots);

  void assign(const Circles& given);
  /// These three take valid circles and live slots.
  void set(std::size_t slot, const MovingCircle& circle);
  std::size_t add(const MovingCircle& circle, input::CollisionFilter filter);
  void remove(std::size_t slot);

  /// Throws InvalidInput if the slot is dead or out of range.
  [[nodiscard]] const MovingCircle& live_shape(std::size_t slot) const;

  /// By slot. A dead slot has layer 0, and is not in the BVH.
  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] const Bvh& bvh() const { return bvh_; }

 private:
  std::vector<Item> items_;
  FreeSlots free_;
  Bvh bvh_;
};

}  // namespace carom::index
