// What each disc could meet before it, or the other, leaves its shell.
#pragma once

#include <carom/index.hpp>
#include <memory>

#include "support/prefetch.hpp"
#include "world/neighbours/hierarchical_grid.hpp"
#include "world/neighbours/partner_list.hpp"

namespace carom::world {

class Neighbours {
 public:
  /// What a forecast needs of a shell, and what sizes the next one.
  struct alignas(32) Tether {
    Vector anchor{};
    double skin = 0;
    /// How many shells no larger than this one it met when it was made.
    std::uint8_t crowd = 0;
    /// How many of those had less than half its skin.
    std::uint8_t small_fry = 0;
    std::uint16_t bounces = 0;
    /// How many shells and walls it met in all, modulo 256.
    std::uint8_t company = 0;
    /// How many shells in a row had that much company, and no bounce.
    std::uint8_t idle = 0;
    bool near_side = false;
  };

  explicit Neighbours(const Record& record);

  void make_room_for(std::size_t discs);

  /// Gives the disc a shell around where it is now: its first, or after it has jumped.
  void place(const Record& record, std::uint32_t disc);
  /// The same for a disc that has come to the edge of its shell, which may then be resized.
  void renew(const Record& record, std::uint32_t disc);
  void erase(std::uint32_t disc);

  void count_bounce(std::uint32_t disc) { ++tethers_[disc].bounces; }

  void fetch(std::uint32_t disc) const {
    prefetch(&tethers_[disc]);
    prefetch(&lists_[disc]);
  }
  void fetch_shell(std::uint32_t disc) const { shells_.fetch(disc); }
  /// What `renew` will read, once the disc is at `place`.
  void fetch_for_renewal(std::uint32_t disc, Vector place) const;
  void fetch_entries(std::uint32_t disc, Vector place) {
    shells_.fetch_entries(disc, place, near_discs_);
  }

  [[nodiscard]] std::span<const Link> of(std::uint32_t disc) const { return lists_[disc].all(); }
  [[nodiscard]] const Tether& tether(std::uint32_t disc) const { return tethers_[disc]; }

 private:
  void find_discs(std::uint32_t disc, const Shell& shell, Image image);
  void find_walls(const Record& record, std::uint32_t disc, const Shell& shell, Image image);
  void relink(std::uint32_t disc);

  std::shared_ptr<const Index> walls_;
  double thickest_wall_ = 0;
  Shells shells_;
  std::vector<Tether> tethers_;
  std::vector<LinkList> lists_;

  // Scratch.
  std::vector<Link> found_;
  std::vector<Link> near_discs_;
  std::vector<Target> near_walls_;
  std::size_t company_ = 0;
  std::size_t crowd_ = 0;
  std::size_t small_fry_ = 0;
};

}  // namespace carom::world
