// Chooses the shape of a disc's next fat AABB, from how its last one served. A thick skin makes
// long lists and a thin one frequent rebuilds, but no choice changes a result.
//
// The figures were tuned on bench/sections/world.cpp and world_cliffs.cpp. The optimum is broad.
#pragma once

#include <cmath>
#include <cstdint>

#include "world/neighbours/fat_aabb.hpp"

namespace carom::world {

/// What one build of a list found.
struct Crowding {
  std::uint32_t neighbours = 0;
  /// Of those, how many it has only because of a drift.
  std::uint32_t on_path = 0;
  /// Whether any neighbour of the old list was left behind.
  bool lost_any = false;
  /// Whether the skin had to be thinned, because it took in too many.
  bool was_cut = false;
};

class SkinTuner {
 public:
  /// For discs that are this far apart. It gives a gas about eight neighbours at any density.
  static double first_skin(double r, double spacing) {
    return math::max(0.8 * spacing - 1.3 * r, 0.3 * r);
  }

  /// The next skin, as a multiple of the last.
  [[nodiscard]] double skin_factor() const { return skin_factor_; }
  /// The next drift's lifetime, as a multiple of the time for which the last one served.
  [[nodiscard]] double lifetime_factor() const { return lifetime_halves_ / 2.0; }
  /// Whether drifts added no neighbour to the last list.
  [[nodiscard]] bool has_clear_path() const { return lifetime_halves_ == 64; }
  /// How far the AABB's centre should be ahead of the disc, in skins. A disc that seldom bounces
  /// can then cross nearly the whole square.
  [[nodiscard]] double lead() const { return 0.9 / (1 + 0.5 * usual_bounces_); }

  /// The longest list to accept, in place of one of this length. It rises if the skin is cut back
  /// time after time, so that a crowd that is never passed cannot keep the skin thin for ever.
  [[nodiscard]] std::size_t longest_list(std::size_t length) const {
    return (32 << cuts_ / 8) + 4 * length;
  }

  void count_bounce() { ++bounces_; }
  /// Since the last rebuild.
  [[nodiscard]] std::uint32_t bounces() const { return bounces_; }

  /// Call this when a disc has used up one AABB, and has found this in the next.
  void learn(const Crowding& crowding, const FatAabb& aabb) {
    usual_bounces_ += (static_cast<float>(bounces_) - usual_bounces_) / 4;
    // The neighbours that it owes to its skin, if they are like itself. Each slows every bounce,
    // and a thicker skin spares rebuilds, so the best number is the ratio of those two costs.
    const double reach_without = (aabb.skin / 2 + aabb.r) / (aabb.skin + aabb.r);
    const double owed =
        (crowding.neighbours - crowding.on_path) * (1 - exact::square(reach_without));
    const double best =
        (10 + crowding.neighbours / 2.0) / (1.3 + 1.55 * std::sqrt(double{usual_bounces_}));
    skin_factor_ = static_cast<float>(1 + 0.7 * (best - owed) / (best + owed));
    // If the rebuild achieved nothing, the skin grows however crowded it is. So a disc that flies
    // off, or along a bundle of walls, needs only a logarithmic number of rebuilds.
    if (bounces_ == 0 && !crowding.lost_any) {
      skin_factor_ = crowding.neighbours == 0 ? 8 : 2;
    }
    const std::uint32_t on_path = crowding.on_path;
    const std::uint32_t few = 4 + (crowding.neighbours - on_path) / 8;
    lifetime_halves_ = on_path == 0 ? 64 : on_path < few ? 6 : on_path < 2 * few ? 3 : 1;
    cuts_ = static_cast<std::uint8_t>(math::clamp(cuts_ + (crowding.was_cut ? 2 : -1), 0, 160));
    bounces_ = 0;
  }

 private:
  /// Since the last rebuild, modulo 65,536.
  std::uint16_t bounces_ = 0;
  std::uint8_t lifetime_halves_ = 2;
  /// It rises by two at each rebuild whose skin was cut, and falls by one at any other.
  std::uint8_t cuts_ = 0;
  /// A moving average of the bounces in one AABB.
  float usual_bounces_ = 1;
  float skin_factor_ = 1;
};

}  // namespace carom::world
