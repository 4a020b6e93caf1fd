// The constraints between circles: one for each pair of neighbours, dealt into batches.
#pragma once

#include <carom/search.hpp>

#include "crowd/passes.hpp"
#include "support/buffer.hpp"

namespace carom::crowd {

class PairConstraints {
 public:
  /// The pairs are in the canonical order, and must last until `record`. Lanes that are left over
  /// name the slot after the last body, and push nothing.
  void build(const Bodies& bodies, std::span<const Pair> pairs, const Snapshot& last);

  [[nodiscard]] std::span<Batch> batches() const { return batches_; }

  /// Replaces the snapshot's contacts and pushes by those of the pairs that pushed.
  void record(Snapshot& next) const;

 private:
  /// Fills `places_`, and clears as many batches as it needs.
  void colour(std::size_t slots);

  std::span<const Pair> pairs_;
  /// For each pair, its batch times the width, plus its lane.
  std::vector<std::uint32_t> places_;
  std::vector<std::uint64_t> colours_used_;
  std::vector<std::uint32_t> next_colours_;
  std::vector<std::uint32_t> cursors_;
  Buffer<Batch> memory_;
  std::span<Batch> batches_;
};

}  // namespace carom::crowd
