// What the tests of World share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <carom/world.hpp>
#include <cmath>
#include <cstdint>
#include <vector>

namespace carom::test {

inline constexpr std::array boundaries{Boundary::open, Boundary::reflect, Boundary::wrap};

inline WorldOptions box(Boundary boundary, double width, double height) {
  return {.boundary = boundary, .width = width, .height = height};
}

inline WorldOptions falling(WorldOptions options = {}) {
  options.gravity = {0, -10};
  return options;
}

inline int format_of(const World& world) { return static_cast<int>(world.save().at(8)); }

/// Of any two discs, leaving out periodic images.
inline double deepest_overlap(const World& world) {
  const std::vector<Disc> discs = world.discs();
  double deepest = 0;
  for (const Disc& a : discs) {
    for (const Disc& b : discs) {
      if (&a < &b) deepest = std::max(deepest, a.r + b.r - std::hypot(a.x - b.x, a.y - b.y));
    }
  }
  return deepest;
}

inline std::vector<Event> events_until(World& world, double time) {
  Advance advance = world.advance_to(time);
  EXPECT_EQ(advance.status, Status::reached);
  return std::move(advance.events);
}

inline std::uint64_t bounces_until(World& world, double time) {
  std::uint64_t count = 0;
  const auto tally = [&](const Event& event) { count += event.type == EventType::bounce ? 1 : 0; };
  EXPECT_EQ(world.advance_to(time, {.on_event = tally}).status, Status::reached);
  return count;
}

}  // namespace carom::test
