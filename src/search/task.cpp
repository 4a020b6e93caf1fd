// Loads a task's circles from the caller's memory, and checks them on the way.
#include "search/task.hpp"

#include <algorithm>
#include <numeric>

#include "input/checks.hpp"

namespace carom::search {

void Query::check_values() const {
  input::check_values(*first);
  if (is_between()) input::check_values(*second);
}

void load_unchecked(const Subset& subset, input::Block& block, Slot* slots) {
  if (subset.slots != nullptr) {
    std::copy_n(subset.slots, subset.size, slots);
    input::load_slots(*subset.view, slots, subset.size, block);
  } else {
    std::iota(slots, slots + input::padded(subset.size), static_cast<Slot>(subset.first));
    input::load_range(*subset.view, subset.first, subset.size, block);
  }
}

void check_loaded(const Query& query, const input::Block& block, std::size_t count) {
  if (!input::is_valid(block, count, query.first->fields)) query.check_values();
}

}  // namespace carom::search
