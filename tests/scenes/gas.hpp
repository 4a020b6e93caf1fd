// Equal discs in a square box, for World.
#pragma once

#include <carom/world.hpp>
#include <vector>

namespace carom::scenes {

struct Gas {
  double side = 0;
  /// Of diameter 1 and mass 1, with no total momentum and a mean square speed of 2.
  std::vector<Disc> discs;

  [[nodiscard]] World in_box(Boundary boundary) const;
};

/// `rows` × `rows` discs, on a square lattice, that cover the fraction `cover`. It uses no function
/// that libraries round differently.
Gas gas(std::size_t rows, double cover, std::uint32_t seed = 1);

double kinetic_energy(const World& world);
Vec2 momentum(const World& world);

}  // namespace carom::scenes
