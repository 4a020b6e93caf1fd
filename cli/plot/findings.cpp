#include "findings.hpp"

#include <algorithm>
#include <tuple>

namespace carom::plot {
namespace {

bool ranks_before(const Finding& p, const Finding& q) {
  return std::tie(p.time, p.kind, p.gap, p.a, p.b, p.wall) <
         std::tie(q.time, q.kind, q.gap, q.a, q.b, q.wall);
}

}  // namespace

void Shortlist::offer(const Finding& finding) {
  if (heap_.size() == capacity_) {
    if (!ranks_before(finding, heap_.front())) return;
    std::pop_heap(heap_.begin(), heap_.end(), ranks_before);
    heap_.pop_back();
  }
  heap_.push_back(finding);
  std::push_heap(heap_.begin(), heap_.end(), ranks_before);
}

std::vector<Finding> Shortlist::sorted() const {
  std::vector<Finding> findings = heap_;
  std::sort_heap(findings.begin(), findings.end(), ranks_before);
  return findings;
}

void Findings::State::worsen(Kind kind) {
  if (kind >= this->kind()) return;
  bits_ = static_cast<std::uint8_t>((bits_ & outside_bit) | static_cast<std::uint8_t>(kind));
}

void Findings::add(const Finding& finding) {
  if (finding.kind != Kind::miss) {
    states_.at(finding.a).worsen(finding.kind);
    states_.at(finding.b).worsen(finding.kind);
  }
  ++counts_[static_cast<std::size_t>(finding.kind)];
  (finding.kind < Kind::hit ? contacts_ : meetings_).offer(finding);
}

void Findings::add_outside(std::size_t slot) {
  State& state = states_.at(slot);
  if (!state.outside()) ++outside_count_;
  state.set_outside();
}

}  // namespace carom::plot
