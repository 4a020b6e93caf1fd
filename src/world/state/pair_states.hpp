// What must be remembered about a pair beyond its two flights: whether a disc is inside a sensor,
// and whether a pair is to be left alone. Few pairs have a state, so an ordered map holds them,
// which also gives the saved format its order.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "world/state/partner.hpp"

namespace carom::world {

/// The saved format stores these values.
enum class PairState : std::uint32_t {
  /// The pair has no further event until one of them starts a new flight. Either their bounce
  /// changed no velocity, or the disc has left the sensor.
  finished,
  /// The disc entered the sensor during their present flights, or was at its rim as those began.
  entered,
  /// The disc entered the sensor during earlier flights, and has not left.
  entered_earlier,
};

/// The state of a pair of discs is listed under each of the two.
class PairStates {
 public:
  using Table = std::map<std::pair<std::uint32_t, Partner>, PairState>;

  [[nodiscard]] std::optional<PairState> find(std::uint32_t disc, Partner partner) const {
    const auto found = table_.find({disc, partner});
    return found == table_.end() ? std::nullopt : std::optional(found->second);
  }

  void set(std::uint32_t disc, Partner partner, PairState pair_state) {
    table_[{disc, partner}] = pair_state;
    if (!partner.is_wall()) table_[{partner.index(), partner.back_to(disc)}] = pair_state;
  }

  void erase(std::uint32_t disc, Partner partner) {
    table_.erase({disc, partner});
    if (!partner.is_wall()) table_.erase({partner.index(), partner.back_to(disc)});
  }

  /// Calls `visit(partner, pair_state)` for each of the disc's pairs that has a state.
  template <class Visit>
  void each_of(std::uint32_t disc, const Visit& visit) const {
    for (auto at = table_.lower_bound({disc, Partner{0}});
         at != table_.end() && at->first.first == disc; ++at) {
      visit(at->first.second, at->second);
    }
  }

  /// Erases the states of the disc's pairs, and returns them.
  std::vector<std::pair<Partner, PairState>> take(std::uint32_t disc) {
    std::vector<std::pair<Partner, PairState>> taken;
    each_of(disc, [&](Partner partner, PairState pair_state) {
      taken.emplace_back(partner, pair_state);
    });
    for (const auto& [partner, pair_state] : taken) erase(disc, partner);
    return taken;
  }

  [[nodiscard]] const Table& table() const { return table_; }

 private:
  Table table_;
};

}  // namespace carom::world
