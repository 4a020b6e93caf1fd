// A disc's neighbours, or the discs in a cell, in no order.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "world/state/partner.hpp"

namespace carom::world {

/// The usual few lie in its own cache line.
class alignas(64) LinkList {
 public:
  LinkList() = default;
  LinkList(const LinkList& other) { assign(other.all()); }
  LinkList(LinkList&& other) noexcept = default;
  LinkList& operator=(const LinkList& other) {
    if (this != &other) assign(other.all());
    return *this;
  }
  LinkList& operator=(LinkList&& other) noexcept = default;
  ~LinkList() = default;

  [[nodiscard]] std::span<const Link> all() const {
    return {is_spilt() ? many_->data() : few_.data(), count_};
  }

  static constexpr std::size_t usual_most = 13;

  /// Returns the end of the copy. To save a branch, it may write `usual_most` links.
  Link* copy_to(Link* out) const {
    if (is_spilt()) [[unlikely]] {
      return std::copy(many_->begin(), many_->end(), out);
    }
    std::memcpy(out, few_.data(), sizeof few_);
    return out + count_;
  }

  void assign(std::span<const Link> links) {
    if (links.size() <= few_.size()) {
      std::copy(links.begin(), links.end(), few_.begin());
    } else {
      many().assign(links.begin(), links.end());
    }
    count_ = static_cast<std::uint32_t>(links.size());
  }

  void add(Link link) {
    if (count_ < few_.size()) {
      few_[count_] = link;
    } else {
      if (!is_spilt()) many().assign(few_.begin(), few_.end());
      many_->push_back(link);
    }
    ++count_;
  }

  /// The link must be there.
  void remove(Link link) {
    if (!is_spilt()) {
      // The last is moved over every copy of the link, which takes no branch.
      const Link last = few_[--count_];
      for (Link& each : few_) each.bits = each.bits == link.bits ? last.bits : each.bits;
      return;
    }
    *std::find(many_->begin(), many_->end(), link) = many_->back();
    many_->pop_back();
    if (--count_ == few_.size()) std::copy(many_->begin(), many_->end(), few_.begin());
  }

 private:
  [[nodiscard]] bool is_spilt() const { return count_ > few_.size(); }

  std::vector<Link>& many() {
    if (!many_) many_ = std::make_unique<std::vector<Link>>();
    return *many_;
  }

  std::array<Link, usual_most> few_{};
  std::uint32_t count_ = 0;
  std::unique_ptr<std::vector<Link>> many_;
};

}  // namespace carom::world
