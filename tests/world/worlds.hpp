// What the tests of World share.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <carom/world.hpp>
#include <cstdint>
#include <vector>

namespace carom::test {

inline constexpr std::array boundaries{Boundary::open, Boundary::reflect, Boundary::wrap};

inline WorldOptions box(Boundary boundary, double width, double height) {
  return {.boundary = boundary, .width = width, .height = height};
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
