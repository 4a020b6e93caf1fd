// What must be remembered about a pair beyond its two flights: whether a disc is inside a sensor,
// and whether a pair is to be left alone. Each disc has an ordered map of its own, so that one
// inside a large sensor finds its state without a search through the sensor's, and the saved format
// has its order.
#pragma once

#include <map>
#include <optional>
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
  [[nodiscard]] std::optional<PairState> find(std::uint32_t disc, Partner partner) const {
    if (disc >= tables_.size()) return std::nullopt;
    const auto found = tables_[disc].find(partner);
    return found == tables_[disc].end() ? std::nullopt : std::optional(found->second);
  }

  void set(std::uint32_t disc, Partner partner, PairState pair_state) {
    put(disc, partner, pair_state);
    if (!partner.is_wall()) put(partner.index(), partner.back_to(disc), pair_state);
  }

  /// The pair must have a state.
  void erase(std::uint32_t disc, Partner partner) {
    tables_[disc].erase(partner);
    if (!partner.is_wall()) tables_[partner.index()].erase(partner.back_to(disc));
  }

  void erase_all(std::uint32_t disc) {
    while (disc < tables_.size() && !tables_[disc].empty())
      erase(disc, tables_[disc].begin()->first);
  }

  /// Calls `visit(partner, pair_state)` for each of the disc's pairs that has a state, in the order
  /// of the partners.
  template <class Visit>
  void each_of(std::uint32_t disc, const Visit& visit) const {
    if (disc >= tables_.size()) return;
    for (const auto& [partner, pair_state] : tables_[disc]) visit(partner, pair_state);
  }

 private:
  void put(std::uint32_t disc, Partner partner, PairState pair_state) {
    if (disc >= tables_.size()) tables_.resize(disc + 1);
    tables_[disc][partner] = pair_state;
  }

  /// It reaches only to the last slot that ever had a state, so in most worlds it is empty.
  std::vector<std::map<Partner, PairState>> tables_;
};

}  // namespace carom::world
