#include "search/task.hpp"

#include <algorithm>
#include <numeric>

#include "input/checks.hpp"

namespace carom::search {

void Query::check_values() const {
  input::check_values(*first);
  if (is_between()) input::check_values(*second);
}

std::size_t load(const Query& query, const Part& part, std::size_t first, input::Block& block,
                 Slot* slots) {
  const std::size_t count = std::min(input::Block::capacity, part.size - first);
  if (part.slots != nullptr) {
    std::copy_n(part.slots + first, count, slots);
    input::load_slots(*part.view, slots, count, block);
  } else {
    std::iota(slots, slots + input::Block::capacity, static_cast<Slot>(first));
    input::load_range(*part.view, first, count, block);
  }
  // Checking here saves reading the whole input once more.
  if (!input::is_valid(block, count, part.view->fields)) query.check_values();
  return count;
}

}  // namespace carom::search
