// What must be remembered about a pair, beyond its two flights. Few pairs have a mark.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "world/state/partner.hpp"

namespace carom::world {

enum class Mark : std::uint32_t {
  spent,    ///< Nothing more can happen on these flights: a bounce changed neither, or one left.
  entered,  ///< A sensor's pair entered on these flights, or was at the rim as they began.
  carried,  ///< It entered on earlier flights, and has not left.
};

/// A mark on two discs is listed under each.
class Marks {
 public:
  using Table = std::map<std::pair<std::uint32_t, Link>, Mark>;

  [[nodiscard]] std::optional<Mark> find(std::uint32_t disc, Link link) const {
    const auto found = table_.find({disc, link});
    return found == table_.end() ? std::nullopt : std::optional(found->second);
  }

  void set(std::uint32_t disc, Link link, Mark mark) {
    table_[{disc, link}] = mark;
    if (!link.is_wall()) table_[{link.index(), link.back_to(disc)}] = mark;
  }

  void erase(std::uint32_t disc, Link link) {
    table_.erase({disc, link});
    if (!link.is_wall()) table_.erase({link.index(), link.back_to(disc)});
  }

  /// Calls `visit(link, mark)` for each mark of the disc.
  template <class Visit>
  void each_of(std::uint32_t disc, const Visit& visit) const {
    for (auto at = table_.lower_bound({disc, Link{0}});
         at != table_.end() && at->first.first == disc; ++at) {
      visit(at->first.second, at->second);
    }
  }

  /// Erases the disc's marks, and returns them.
  std::vector<std::pair<Link, Mark>> take(std::uint32_t disc) {
    std::vector<std::pair<Link, Mark>> taken;
    each_of(disc, [&](Link link, Mark mark) { taken.emplace_back(link, mark); });
    for (const auto& [link, mark] : taken) erase(disc, link);
    return taken;
  }

  [[nodiscard]] const Table& table() const { return table_; }

 private:
  Table table_;
};

}  // namespace carom::world
