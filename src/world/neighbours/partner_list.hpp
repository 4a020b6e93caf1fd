// An unordered list of partners: a disc's neighbours, or the discs in a bucket of the grid. It is a
// small vector, which keeps a short list in its own cache line and a longer one on the heap.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "world/state/partner.hpp"

namespace carom::world {

class alignas(64) PartnerList {
 public:
  PartnerList() = default;
  PartnerList(const PartnerList& other) { assign(other.all()); }
  PartnerList(PartnerList&& other) noexcept = default;
  PartnerList& operator=(const PartnerList& other) {
    if (this != &other) assign(other.all());
    return *this;
  }
  PartnerList& operator=(PartnerList&& other) noexcept = default;
  ~PartnerList() = default;

  [[nodiscard]] std::span<const Partner> all() const {
    return {is_on_heap() ? heap_->data() : inline_.data(), count_};
  }

  /// What is left of 64 bytes beside the count and the pointer: (64 - 4 - 8) / 4.
  static constexpr std::size_t inline_capacity = 13;

  /// Returns the end of the copy. To save a branch, it may write `inline_capacity` partners even
  /// if the list is shorter.
  Partner* copy_to(Partner* out) const {
    if (is_on_heap()) [[unlikely]] {
      return std::copy(heap_->begin(), heap_->end(), out);
    }
    std::memcpy(out, inline_.data(), sizeof inline_);
    return out + count_;
  }

  void assign(std::span<const Partner> partners) {
    if (partners.size() <= inline_.size()) {
      std::copy(partners.begin(), partners.end(), inline_.begin());
    } else {
      heap().assign(partners.begin(), partners.end());
    }
    count_ = static_cast<std::uint32_t>(partners.size());
  }

  void add(Partner partner) {
    if (count_ < inline_.size()) {
      inline_[count_] = partner;
    } else {
      if (!is_on_heap()) heap().assign(inline_.begin(), inline_.end());
      heap_->push_back(partner);
    }
    ++count_;
  }

  /// The partner must be in the list.
  void remove(Partner partner) {
    if (!is_on_heap()) {
      // The last partner overwrites the one that goes. Testing every element takes no branch.
      const Partner last = inline_[--count_];
      for (Partner& each : inline_) each.bits = each.bits == partner.bits ? last.bits : each.bits;
      return;
    }
    *std::find(heap_->begin(), heap_->end(), partner) = heap_->back();
    heap_->pop_back();
    if (--count_ == inline_.size()) std::copy(heap_->begin(), heap_->end(), inline_.begin());
  }

 private:
  [[nodiscard]] bool is_on_heap() const { return count_ > inline_.size(); }

  std::vector<Partner>& heap() {
    if (!heap_) heap_ = std::make_unique<std::vector<Partner>>();
    return *heap_;
  }

  std::array<Partner, inline_capacity> inline_{};
  std::uint32_t count_ = 0;
  std::unique_ptr<std::vector<Partner>> heap_;
};

}  // namespace carom::world
