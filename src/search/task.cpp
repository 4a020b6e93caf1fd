#include "search/task.hpp"

#include <algorithm>
#include <numeric>

#include "input/checks.hpp"

namespace carom::search {

void Query::check_values() const {
  input::check_values(*first);
  if (is_between()) input::check_values(*second);
}

void load(const Query& query, const Part& part, input::Block& block, Slot* slots) {
  if (part.slots != nullptr) {
    std::copy_n(part.slots, part.size, slots);
    input::load_slots(*part.view, slots, part.size, block);
  } else {
    std::iota(slots, slots + input::padded(part.size), static_cast<Slot>(part.first));
    input::load_range(*part.view, part.first, part.size, block);
  }
  // Checking here saves reading the whole input once more.
  if (!input::is_valid(block, part.size, part.view->fields)) query.check_values();
}

}  // namespace carom::search
