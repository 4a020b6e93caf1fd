// Partitions items into bins in one pass, without counting them first, so that each bin can then be
// processed within the cache. A bin is an unrolled linked list: a chain of fixed-size pages.
#pragma once

#include "support/highway.hpp"
// After the settings.
#include <hwy/cache_control.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "support/inlining.hpp"
#include "support/math.hpp"

namespace carom::search {

/// All bins draw their pages from one pool, so the memory used depends on the total number of
/// items, and not on how unevenly they are spread.
template <class T>
class Bins {
 public:
  /// A judgement: larger pages are chained less often, but each bin leaves its last one part empty.
  /// With 2 KB pages, 1,024 bins waste at most 2 MB.
  static constexpr std::size_t page_items = 2048 / sizeof(T);

  /// Leaves `bins` empty bins, and keeps the pages for reuse.
  void reset(std::size_t bins) {
    next_.assign(bins, nullptr);
    end_.assign(bins, nullptr);
    chains_.assign(bins, {});
    chunk_ = 0;
    used_ = 0;
  }

  /// Appends to the bins, and is valid until `reset`. Held in a local variable, it keeps the
  /// addresses of two arrays in registers, which saves a load for each item.
  class Writer {
   public:
    explicit Writer(Bins& bins) : bins_(&bins), next_(bins.next_.data()), end_(bins.end_.data()) {}

    CAROM_ALWAYS_INLINE void push(std::size_t bin, const T& item) {
      T* at = next_[bin];
      if (at == end_[bin]) [[unlikely]] {
        at = bins_->add_page(bin);
      }
      next_[bin] = at + 1;
      *at = item;
      hwy::Prefetch(at + lookahead);
    }

    /// Pushes each of `count` items to its bin.
    CAROM_ALWAYS_INLINE void push(const std::uint32_t* bins, const T* items, std::size_t count) {
      const T* const end = items + count;
#ifndef __wasm__  // Compilers do not unroll a loop that has a call. It would lengthen the download.
      for (; end - items >= 4; bins += 4, items += 4) {
        push(bins[0], items[0]);
        push(bins[1], items[1]);
        push(bins[2], items[2]);
        push(bins[3], items[3]);
      }
#endif
      for (; items != end; ++bins, ++items) push(*bins, *items);
    }

   private:
    Bins* bins_;
    T** next_;
    T** end_;
  };

  Writer writer() { return Writer(*this); }

  [[nodiscard]] bool empty() const { return used_ == 0; }

  [[nodiscard]] std::size_t size(std::size_t bin) const {
    return chains_[bin].pages * page_items - (end_[bin] - next_[bin]);
  }

  /// Calls `visit(span)` for each page of the bin, in the order of insertion. `prefetch` asks for
  /// each next page meanwhile, which pays in the first pass over a bin.
  template <class Visit>
  void for_each_page(std::size_t bin, const Visit& visit, bool prefetch = false) const {
    for (const Page* page = chains_[bin].first; page != nullptr; page = page->next) {
      const T* end = page->next != nullptr ? page->items + page_items : next_[bin];
      if (prefetch && page->next != nullptr) {
        for (std::size_t i = 0; i <= page_items; i += 64 / sizeof(T)) {
          hwy::Prefetch(page->next->items + i);
        }
      }
      visit(std::span<const T>(page->items, end));
    }
  }

 private:
  /// Writing prefetches two cache lines ahead. A judgement: a hardware prefetcher cannot follow
  /// hundreds of bins at once.
  static constexpr std::size_t lookahead = 128 / sizeof(T);

  struct Page {
    T items[page_items];
    Page* next;
    T spare[lookahead - 1];  // Keeps the prefetched address within the page.
  };
  struct Chain {
    Page* first = nullptr;
    Page* last = nullptr;
    std::size_t pages = 0;
  };

  /// Pages are allocated in chunks that grow from 16 KB to 4 MB, doubling every second time. A
  /// judgement: a small search takes little memory, and a large one makes few allocations.
  static std::size_t chunk_pages(std::size_t chunk) {
    return std::size_t{8} << math::min<std::size_t>(chunk / 2, 8);
  }

  CAROM_NOINLINE T* add_page(std::size_t bin) {
    if (used_ == chunk_pages(chunk_)) {
      ++chunk_;
      used_ = 0;
    }
    if (chunk_ == chunks_.size()) {
      std::unique_ptr<Page[]> chunk(new Page[chunk_pages(chunk_)]);
      chunks_.push_back(std::move(chunk));
    }
    Page* page = &chunks_[chunk_][used_++];
    page->next = nullptr;
    Chain& chain = chains_[bin];
    (chain.last != nullptr ? chain.last->next : chain.first) = page;
    chain.last = page;
    ++chain.pages;
    end_[bin] = page->items + page_items;
    return page->items;
  }

  /// For each bin: where its next item goes, and the end of its last page.
  std::vector<T*> next_;
  std::vector<T*> end_;
  std::vector<Chain> chains_;
  std::vector<std::unique_ptr<Page[]>> chunks_;
  std::size_t chunk_ = 0;
  std::size_t used_ = 0;
};

/// The bin with one number in several workers' `Bins`, read as one sequence.
template <class T>
class BinView {
 public:
  BinView(std::span<const Bins<T>* const> sources, std::size_t bin)
      : sources_(sources), bin_(bin) {}

  [[nodiscard]] std::size_t size() const {
    std::size_t total = 0;
    for (const Bins<T>* source : sources_) total += source->size(bin_);
    return total;
  }

  template <class Visit>
  void for_each_page(const Visit& visit, bool prefetch = false) const {
    for (const Bins<T>* source : sources_) source->for_each_page(bin_, visit, prefetch);
  }

 private:
  std::span<const Bins<T>* const> sources_;
  std::size_t bin_;
};

}  // namespace carom::search
