// CaromCircles. Its arithmetic is + − × ÷ √ on doubles, so it gives the same bits everywhere.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "circle_set.hpp"
#include "keys.hpp"
#include "results.hpp"
#include "snapshots.hpp"

namespace carom::godot {
namespace {

using Slot = CircleSet::Slot;
using Slots = std::vector<std::uint32_t>;

/// The slots that a method is to work on. Null stands for all of them.
Slots chosen_slots(const CircleSet& set, const Argument& argument) {
  if (argument.value.is_nil()) {
    Slots all(set.slots.size());
    std::iota(all.begin(), all.end(), 0U);
    return all;
  }
  auto slots = read<Many<std::uint32_t>>(argument);
  for (std::size_t i = 0; i < slots.values.size(); ++i) {
    if (slots[i] < set.slots.size()) continue;
    Argument{{}, argument.name + (slots.is_array ? "[" + std::to_string(i) + "]" : "")}.fail(
        "is " + std::to_string(slots[i]) + ", but there are " + std::to_string(set.slots.size()) +
        " slots");
  }
  return std::move(slots.values);
}

template <class T, class Assign>
void assign_to_live(CircleSet& set, const Many<T>& values, const Argument& which, Assign assign) {
  const Slots slots = chosen_slots(set, which);
  values.expect(slots.size());
  for (std::size_t i = 0; i < slots.size(); ++i)
    if (set.slots[slots[i]].live()) assign(set.slots[slots[i]], values[i]);
}

std::vector<std::int32_t> add_circles(CircleSet& set, const Many<Vec2>& positions,
                                      const Many<Length>& radii, const Many<Vec2>& velocities,
                                      const Options& options) {
  using Bits = Many<std::uint32_t>;
  const Filter usual;
  const auto masses = options.get("mass", Many<Mass>{{Mass{}}, false, {}});
  const auto layers = options.get("layer", Bits{{usual.layer}, false, {}});
  const auto masks = options.get("mask", Bits{{usual.mask}, false, {}});
  const auto groups = options.get("group", Bits{{usual.group}, false, {}});
  std::optional<std::size_t> length;
  const auto measure = [&](const auto&... columns) {
    ((length = !length && columns.is_array ? columns.values.size() : length), ...);
    (columns.expect(length.value_or(1)), ...);
  };
  measure(positions, radii, velocities, masses, layers, masks, groups);

  std::vector<std::int32_t> added(length.value_or(1));
  std::size_t next = 0;
  for (std::size_t i = 0; i < added.size(); ++i, ++next) {
    while (next < set.slots.size() && set.slots[next].live()) ++next;
    if (next == set.slots.size()) set.slots.emplace_back();
    added[i] = static_cast<std::int32_t>(next);
    if (layers[i] == 0) continue;
    set.slots[next] = {positions[i].x,  positions[i].y, radii[i], velocities[i].x, velocities[i].y,
                       masses[i].value, layers[i],      masks[i], groups[i]};
  }
  return added;
}

/// The unit vector along v, or zero. Scaling first keeps the squares from overflowing.
Vec2 direction(Vec2 v) {
  const double largest = std::max(std::abs(v.x), std::abs(v.y));
  if (largest == 0 || std::isinf(largest)) return {};
  const Vec2 scaled{v.x / largest, v.y / largest};
  const double length = std::sqrt(scaled.x * scaled.x + scaled.y * scaled.y);
  return {scaled.x / length, scaled.y / length};
}

void head(Slot& slot, Vec2 way, double speed) {
  const Vec2 unit = direction(way);
  slot.vx = unit.x * speed;
  slot.vy = unit.y * speed;
}

void steer_along(CircleSet& set, const Many<Vec2>& flow, std::uint32_t columns, Box area,
                 const Many<Length>& speeds, const Argument& which) {
  if (columns == 0 || flow.values.size() % columns != 0)
    Argument{{}, "flow"}.fail("must have whole rows of " + std::to_string(columns) + " columns");
  const std::size_t rows = flow.values.size() / columns;
  assign_to_live(set, speeds, which, [&](Slot& slot, double speed) {
    const double column = (slot.x - area.x0) / (area.x1 - area.x0) * columns;
    const double row = (slot.y - area.y0) / (area.y1 - area.y0) * static_cast<double>(rows);
    if (!(column >= 0 && column < columns && row >= 0 && row < static_cast<double>(rows))) return;
    const Vec2 way =
        flow[static_cast<std::size_t>(row) * columns + static_cast<std::size_t>(column)];
    if (way.x != 0 || way.y != 0) head(slot, way, speed);
  });
}

void move_freely(CircleSet& set, double delta) {
  std::vector<Slot> moved = set.slots;
  for (std::size_t i = 0; i < moved.size(); ++i) {
    moved[i].x += moved[i].vx * delta;
    moved[i].y += moved[i].vy * delta;
    if (std::isinf(moved[i].x) || std::isinf(moved[i].y))
      Argument{{}, "delta"}.fail("takes slot " + std::to_string(i) + " to infinity");
  }
  set.slots = std::move(moved);
}

std::vector<float> multimesh_buffer(const CircleSet& set, const Options& options) {
  const bool rotate = options.get("rotate", false);
  const auto tints = options.find("colors");
  std::span<const Color> colors;
  if (tints) {
    if (!tints->value.is<std::vector<Color>>()) tints->fail_type("a PackedColorArray");
    colors = tints->value.elements<Color>();
    if (colors.size() < set.slots.size())
      tints->fail("has " + std::to_string(colors.size()) + " elements, but needs " +
                  std::to_string(set.slots.size()));
  }
  const std::size_t stride = tints ? 12 : 8;
  std::vector<float> buffer(set.slots.size() * stride);
  for (std::size_t i = 0; i < set.slots.size(); ++i) {
    const Slot& slot = set.slots[i];
    const bool turned = rotate && (slot.vx != 0 || slot.vy != 0);
    const Vec2 unit = turned ? direction({slot.vx, slot.vy}) : Vec2{1, 0};
    const Vector2 axis = rounded({unit.x * slot.r, unit.y * slot.r});
    const Vector2 origin = rounded({slot.x, slot.y});
    const float transform[] = {axis.x, -axis.y, 0, origin.x, axis.y, axis.x, 0, origin.y};
    std::memcpy(&buffer[i * stride], transform, sizeof(transform));
    if (tints) std::memcpy(&buffer[i * stride + 8], &colors[i], sizeof(Color));
  }
  return buffer;
}

template <double Slot::*x, double Slot::*y>
Variant vectors_of(const CircleSet& set, const Argument& which, const Options& options) {
  return options.vectors(column<Vec2>(chosen_slots(set, which), [&](std::size_t i) {
    return Vec2{set.slots[i].*x, set.slots[i].*y};
  }));
}

std::vector<std::int32_t> live_slots(const CircleSet& set) {
  std::vector<std::int32_t> slots;
  for (std::size_t i = 0; i < set.slots.size(); ++i)
    if (set.slots[i].live()) slots.push_back(static_cast<std::int32_t>(i));
  return slots;
}

}  // namespace

ClassInfo circles_class() {
  Class<CircleSet> type(
      class_name<CircleSet>, "Many circles, such as a horde or its bullets.",
      "Each circle has a slot, which it keeps until it is removed. The circles are held in 64 "
      "bits, and each call works on all of them, so a script need not loop.\n"
      "Where a method takes many values, give an array or one value for all. Vectors are a "
      "[Vector2], a [PackedVector2Array], or a [PackedFloat64Array] of x and y in turn. "
      "`slots` is an [int], an array of them, or `null` for every slot. A dead slot reads as "
      "zeros, and writes to it are ignored.");
  const Parameter slots("slots", Variant());

  type.method(
      "add",
      {"positions",
       "radii",
       {"velocities", Vector2{}},
       options_with(key::mass, key::layer, key::mask, key::group)},
      "Adds circles in the lowest dead slots, or else in new ones, and returns those slots. Each "
      "argument and option is one value or an array. A layer of 0 leaves its slot dead.",
      [](CircleSet& self, const Many<Vec2>& positions, const Many<Length>& radii,
         const Many<Vec2>& velocities, const Options& options) {
        return add_circles(self, positions, radii, velocities, options);
      });
  type.method("remove", {"slots"},
              "Makes the slots dead. They may repeat, or be dead already. No other circle changes "
              "its slot.",
              [](CircleSet& self, const Argument& which) {
                if (which.value.is_nil()) which.fail_type("an int or an array of them");
                for (const std::uint32_t i : chosen_slots(self, which)) self.slots[i] = {};
              });
  type.method(
      "get_slot_count", {},
      "Returns the number of slots, dead ones included. It never falls, except by [method load].",
      [](const CircleSet& self) { return static_cast<std::int64_t>(self.slots.size()); });
  type.method("get_live_slots", {}, "Returns the slots that hold a circle, in order.",
              [](const CircleSet& self) { return live_slots(self); });
  type.method("get_positions", {slots, options_with(key::doubles)},
              "Returns the centres, as a [PackedVector2Array].",
              [](const CircleSet& self, const Argument& which, const Options& options) {
                return vectors_of<&Slot::x, &Slot::y>(self, which, options);
              });
  type.method("get_velocities", {slots, options_with(key::doubles)},
              "Returns the velocities, as a [PackedVector2Array].",
              [](const CircleSet& self, const Argument& which, const Options& options) {
                return vectors_of<&Slot::vx, &Slot::vy>(self, which, options);
              });
  type.method("get_radii", {slots}, "Returns the radii.",
              [](const CircleSet& self, const Argument& which) {
                return column<double>(chosen_slots(self, which),
                                      [&](std::size_t i) { return self.slots[i].r; });
              });
  type.method("set_positions", {"positions", slots},
              "Puts the circles in new places, whatever lies between.",
              [](CircleSet& self, const Many<Vec2>& positions, const Argument& which) {
                assign_to_live(self, positions, which, [](Slot& slot, Vec2 position) {
                  slot.x = position.x;
                  slot.y = position.y;
                });
              });
  type.method("set_velocities", {"velocities", slots}, "Sets the velocities.",
              [](CircleSet& self, const Many<Vec2>& velocities, const Argument& which) {
                assign_to_live(self, velocities, which, [](Slot& slot, Vec2 velocity) {
                  slot.vx = velocity.x;
                  slot.vy = velocity.y;
                });
              });
  type.method("set_radii", {"radii", slots}, "Sets the radii.",
              [](CircleSet& self, const Many<Length>& radii, const Argument& which) {
                assign_to_live(self, radii, which,
                               [](Slot& slot, double radius) { slot.r = radius; });
              });
  type.method("steer_towards", {"point", "speeds", slots},
              "Points each velocity at [param point], with that speed. A circle that is on the "
              "point stops.",
              [](CircleSet& self, Vec2 point, const Many<Length>& speeds, const Argument& which) {
                assign_to_live(self, speeds, which, [&](Slot& slot, double speed) {
                  head(slot, {point.x - slot.x, point.y - slot.y}, speed);
                });
              });
  type.method(
      "steer_along", {"flow", "columns", "area", "speeds", slots},
      "Points each velocity along a flow field, with that speed. [param flow] has a direction for "
      "each cell, row after row, of a grid that covers the [Rect2] [param area]. "
      "A circle keeps its velocity if it is outside, or if its cell holds zero.",
      [](CircleSet& self, const Many<Vec2>& flow, std::uint32_t columns, Box area,
         const Many<Length>& speeds,
         const Argument& which) { steer_along(self, flow, columns, area, speeds, which); });
  type.method("move", {"delta"},
              "Moves each circle by its velocity times [param delta], through everything. See also "
              "[method CaromCrowd.step] and [method CaromIndex.bounce_all].",
              [](CircleSet& self, Finite delta) { move_freely(self, delta); });
  type.method(
      "get_multimesh_buffer",
      {options_with(Key{"rotate", "if `true`, each x axis points along the velocity."},
                    Key{"colors",
                        "a [PackedColorArray] with a colour for each slot, for [member "
                        "MultiMesh.use_colors]."})},
      "Returns a [member MultiMesh.buffer] of 2D transforms for [method get_slot_count] instances. "
      "Each is "
      "scaled by its radius, so use a mesh of radius 1. A dead slot has a scale of 0.",
      [](const CircleSet& self, const Options& options) {
        return multimesh_buffer(self, options);
      });
  add_snapshots(type);
  return type;
}

}  // namespace carom::godot
