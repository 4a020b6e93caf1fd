// Ranks results, and keeps the top ones in bounded heaps.
#include "plot/result_set.hpp"

#include <algorithm>
#include <tuple>

namespace carom::plot {
namespace {

bool ranks_before(const Result& p, const Result& q) {
  return std::tie(p.time, p.type, p.gap, p.a, p.b, p.wall) <
         std::tie(q.time, q.type, q.gap, q.a, q.b, q.wall);
}

}  // namespace

void TopResults::offer(const Result& result) {
  if (heap_.size() == capacity_) {
    if (!ranks_before(result, heap_.front())) return;
    std::pop_heap(heap_.begin(), heap_.end(), ranks_before);
    heap_.pop_back();
  }
  heap_.push_back(result);
  std::push_heap(heap_.begin(), heap_.end(), ranks_before);
}

std::vector<Result> TopResults::sorted() const {
  std::vector<Result> results = heap_;
  std::sort_heap(results.begin(), results.end(), ranks_before);
  return results;
}

void ResultSet::State::worsen(ResultType type) {
  if (type >= this->type()) return;
  bits_ = static_cast<std::uint8_t>((bits_ & outside_bit) | static_cast<std::uint8_t>(type));
}

void ResultSet::add(const Result& result) {
  if (result.type != ResultType::miss) {
    states_.at(result.a).worsen(result.type);
    states_.at(result.b).worsen(result.type);
  }
  ++counts_[static_cast<std::size_t>(result.type)];
  (result.type < ResultType::hit ? contacts_ : events_).offer(result);
}

void ResultSet::add_outside(std::size_t id) {
  State& state = states_.at(id);
  if (!state.outside()) ++outside_count_;
  state.set_outside();
}

}  // namespace carom::plot
