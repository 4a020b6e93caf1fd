// Lists that grow side by side, to cut a large job into pieces that fit the cache in one pass.
#pragma once

#include <hwy/cache_control.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "support/math.hpp"

namespace carom::search {

/// Every bin draws pages from one pool, so the memory follows the total however it is spread.
template <class T>
class Bins {
  struct Tail;

 public:
  /// Empties it, and keeps the pages.
  void reset(std::size_t bins) {
    tails_.assign(bins, {});
    chains_.assign(bins, {});
    slab_ = 0;
    used_ = 0;
  }

  /// Lasts until `reset`. As a local variable it saves a load for each item.
  class Writer {
   public:
    explicit Writer(Bins& bins) : bins_(&bins), tails_(bins.tails_.data()) {}

    void push(std::size_t bin, const T& item) {
      Tail& tail = tails_[bin];
      if (tail.next == tail.end) [[unlikely]] {
        bins_->add_page(bin);
      }
      T* const at = tail.next;
      tail.next = at + 1;
      *at = item;
      hwy::Prefetch(at + lookahead);
    }

   private:
    Bins* bins_;
    Tail* tails_;
  };

  Writer writer() { return Writer(*this); }

  [[nodiscard]] bool empty() const { return used_ == 0; }

  [[nodiscard]] std::size_t size(std::size_t bin) const {
    return chains_[bin].pages * page_items - (tails_[bin].end - tails_[bin].next);
  }

  /// Calls `visit(span)` for the bin's items, in order.
  template <class Visit>
  void each_page(std::size_t bin, const Visit& visit) const {
    for (const Page* page = chains_[bin].first; page != nullptr; page = page->next) {
      const T* end = page->next != nullptr ? page->items + page_items : tails_[bin].next;
      visit(std::span<const T>(page->items, end));
    }
  }

 private:
  static constexpr std::size_t page_items = 2048 / sizeof(T);

  static constexpr std::size_t lookahead = 128 / sizeof(T);

  struct Page {
    T items[page_items];
    Page* next;
    T spare[lookahead - 1];  // So that looking ahead stays within the page.
  };
  struct Tail {
    T* next = nullptr;
    T* end = nullptr;
  };
  struct Chain {
    Page* first = nullptr;
    Page* last = nullptr;
    std::size_t pages = 0;
  };

  static std::size_t slab_pages(std::size_t slab) {
    return std::size_t{8} << math::min<std::size_t>(slab / 2, 8);
  }

  [[gnu::noinline]] void add_page(std::size_t bin) {
    if (used_ == slab_pages(slab_)) {
      ++slab_;
      used_ = 0;
    }
    if (slab_ == slabs_.size()) {
      std::unique_ptr<Page[]> slab(new Page[slab_pages(slab_)]);
      slabs_.push_back(std::move(slab));
    }
    Page* page = &slabs_[slab_][used_++];
    page->next = nullptr;
    Chain& chain = chains_[bin];
    (chain.last != nullptr ? chain.last->next : chain.first) = page;
    chain.last = page;
    ++chain.pages;
    tails_[bin] = {page->items, page->items + page_items};
  }

  std::vector<Tail> tails_;
  std::vector<Chain> chains_;
  std::vector<std::unique_ptr<Page[]>> slabs_;
  std::size_t slab_ = 0;
  std::size_t used_ = 0;
};

/// The contents of one bin, which several threads may have filled.
template <class T>
class Pile {
 public:
  Pile(std::span<const Bins<T>* const> sources, std::size_t bin) : sources_(sources), bin_(bin) {}

  [[nodiscard]] std::size_t size() const {
    std::size_t total = 0;
    for (const Bins<T>* source : sources_) total += source->size(bin_);
    return total;
  }

  template <class Visit>
  void each_page(const Visit& visit) const {
    for (const Bins<T>* source : sources_) source->each_page(bin_, visit);
  }

 private:
  std::span<const Bins<T>* const> sources_;
  std::size_t bin_;
};

}  // namespace carom::search
