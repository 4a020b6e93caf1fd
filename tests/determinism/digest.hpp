// Folds the bits of results into a hash.
#pragma once

#include <carom/carom.hpp>
#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

#include "pair/bits.hpp"

namespace carom::corpus {

class Digest {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (take(values), ...);
  }

  [[nodiscard]] std::uint64_t hash() const { return sum_; }

 private:
  void take(const std::unsigned_integral auto& word) {
    sum_ = (sum_ ^ static_cast<std::uint64_t>(word)) * 0x9E3779B97F4A7C15 + 1;
    sum_ ^= sum_ >> 29;
  }
  void take(const Pair& pair) { add(pair.a, pair.b); }
  void take(const PairHit& hit) { add(hit.a, hit.b, hit.time); }
  void take(const Target& target) { add(static_cast<unsigned>(target.kind), target.index); }
  void take(const CastHit& hit) { add(hit.target, hit.time); }
  void take(const std::optional<CastHit>& hit) { take(hit.value_or(CastHit{})); }
  void take(const Neighbour& neighbour) { add(neighbour.target, neighbour.gap); }
  void take(const CrowdContact& contact) { add(contact.circle, contact.other); }
  void take(const BounceHit& hit) { add(hit.target, hit.time, hit.position, hit.normal); }
  void take(const std::byte& byte) { add(static_cast<unsigned>(byte)); }
  void take(const Event& event) {
    add(static_cast<unsigned>(event.type), static_cast<unsigned>(event.party), event.time,
        event.a.index, event.b.index, event.point, event.normal, event.impulse);
  }
  void take(const WorldTarget& target) {
    add(static_cast<unsigned>(target.party), target.handle.index);
  }
  void take(const WorldHit& hit) { add(hit.target, hit.time, hit.point, hit.normal); }
  void take(const Encounter& e) { add(e.a, e.b, e.enter, e.exit, e.time, e.gap, e.relation); }
  void take(const Clearance& c) { add(c.a, c.b, c.time, c.gap, c.relation); }
  template <class T>
  void take(const std::vector<T>& values) {
    take(values.size());
    for (const T& value : values) take(value);
  }
  template <class Answer>
  void take(const Answer& answer) {
    for (const std::uint64_t word : test::bits(answer)) take(word);
  }

  std::uint64_t sum_ = 0;
};

}  // namespace carom::corpus
