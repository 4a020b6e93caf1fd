// What a CaromCircles holds. The circles stay in doubles from tick to tick, so nothing that is
// rounded for drawing feeds back into the game.
#pragma once

#include <carom/circles.hpp>
#include <cstddef>
#include <span>
#include <vector>

namespace carom::godot {

struct CircleSet {
  /// A dead slot has layer 0, and is otherwise as it is here.
  struct Slot {
    double x = 0;
    double y = 0;
    double r = 0;
    double vx = 0;
    double vy = 0;
    double mass = 1;
    std::uint32_t layer = 0;
    std::uint32_t mask = 0;
    std::uint32_t group = 0;

    bool live() const { return layer != 0; }
  };

  std::vector<Slot> slots;

  Circles view() const {
    return {Columns{{slots, &Slot::x},
                    {slots, &Slot::y},
                    {slots, &Slot::r},
                    {slots, &Slot::vx},
                    {slots, &Slot::vy}},
            Filters{{slots, &Slot::layer}, {slots, &Slot::mask}, {slots, &Slot::group}}};
  }

  /// Little-endian 64-bit words: the letters CAROMSET, the format, nine for each slot, and a hash
  /// of what came before.
  std::vector<std::byte> save() const;
  static CircleSet load(std::span<const std::byte> bytes);
};

}  // namespace carom::godot
