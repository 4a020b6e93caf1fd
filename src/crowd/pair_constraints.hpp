// The constraints between circles: one for each pair of neighbours, dealt into batches.
#pragma once

#include <carom/search.hpp>

#include "crowd/passes.hpp"
#include "support/buffer.hpp"

namespace carom::crowd {

class PairConstraints {
 public:
  /// Even with a batch for each pair, the number of every lane then fits in 32 bits.
  static constexpr std::size_t most_pairs = std::size_t{1} << 28;

  /// The pairs are in the canonical order, and must last until `record`. Lanes that are left over
  /// name the slot after the last body, and push nothing.
  void build(const Bodies& bodies, std::span<const Pair> pairs, const Snapshot& last);

  [[nodiscard]] std::span<Batch> batches() const { return batches_; }

  /// For each circle, the sum of the distances by which its warm starts push it.
  [[nodiscard]] std::span<const float> pressures() const { return pressures_; }

  /// Replaces the snapshot's contacts and pushes by those of the pairs that pushed.
  void record(Snapshot& next) const;

 private:
  /// Gives each pair a colour, and each colour a run of batches.
  void colour(std::size_t slots);
  void find_warm_starts(const Bodies& bodies, const Snapshot& last);

  std::span<const Pair> pairs_;
  /// For each pair its colour, and then its place: its batch times the width, plus its lane.
  std::vector<std::uint32_t> places_;
  std::vector<std::uint64_t> colours_used_;
  std::vector<std::uint32_t> next_colours_;
  /// For each colour, how many pairs have it, and then the next free place.
  std::vector<std::uint32_t> cursors_;
  std::vector<float> warm_starts_;
  std::vector<float> pressures_;
  Buffer<Batch> memory_;
  std::span<Batch> batches_;
};

}  // namespace carom::crowd
