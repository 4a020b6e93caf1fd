// Copies the caller's circles into an Index, and keeps their BVH up to date.
#include "index/circle_set.hpp"

#include <string>

namespace carom::index {

void CircleSet::reserve(std::size_t slots) {
  bvh_.reserve(slots);
  free_.reserve(slots);
  // `add` takes this to mean that the others have room.
  items_.reserve(slots);
}

void CircleSet::assign(const Circles& given) {
  const input::View view(given, input::Fields::moving, "circles");
  input::check_shape(view);
  input::check_values(view);
  reserve(view.size);
  items_.resize(view.size);
  free_.clear();
  for (std::size_t i = 0; i < view.size; ++i) {
    auto& [shape, filter] = items_[i];
    filter = filter_of(view, i);
    if (filter.layer != 0) {
      shape = view.packed ? input::read_as<MovingCircle>(view.x.at(i)) : view[i];
    } else {
      shape = {};
      free_.add(i);
    }
  }
  build_over(items_, bvh_);
}

void CircleSet::set(std::size_t slot, const MovingCircle& circle) {
  items_[slot].shape = circle;
  if (!bvh_.move(slot, aabb_of(circle, bvh_.core().origin))) build_over(items_, bvh_);
}

std::size_t CircleSet::add(const MovingCircle& circle, input::CollisionFilter filter) {
  const std::uint32_t slot = free_.next(items_.size());
  if (slot == items_.capacity()) reserve(2 * items_.size() + 1);
  if (slot == items_.size()) items_.emplace_back();
  free_.take_next();
  items_[slot] = {circle, filter};
  if (!bvh_.add(slot, aabb_of(circle, bvh_.core().origin), filter.layer)) build_over(items_, bvh_);
  return slot;
}

void CircleSet::remove(std::size_t slot) {
  items_[slot] = {};
  free_.add(slot);
  bvh_.remove(slot);
}

const MovingCircle& CircleSet::live_shape(std::size_t slot) const {
  if (slot < items_.size() && items_[slot].filter.layer != 0) return items_[slot].shape;
  throw InvalidInput("circles[" + std::to_string(slot) +
                     (slot < items_.size() ? "] is a dead slot" : "] is not in the index"));
}

}  // namespace carom::index
