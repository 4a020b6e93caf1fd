// Decides the near ties of a search for the circles as written: in fixed point where the decimals
// are short, and else in big integers. Both ways give the same bits.
#pragma once

#include <carom/search.hpp>
#include <optional>

#include "decimal/fixed_point.hpp"
#include "decimal/pair.hpp"
#include "decimal/written_circles.hpp"

namespace carom::decimal {

/// Each call is the one of decimal/pair.hpp, for circle a of the first set and b of the second.
class TieBreaker {
 public:
  /// All three must outlive it.
  TieBreaker(const WrittenCircles& first, const WrittenCircles& second,
             const Parameters& parameters);

  bool collides(Pair pair);
  Contact contact(Pair pair);
  double first_hit_time(Pair pair);
  Hit describe_hit(Pair pair, double time);

 private:
  struct FixedPointPair {
    FixedPointCircle a, b;
    FixedPoint tolerance;
  };

  /// Returns whether the needed numbers are short, and fit a common number of places.
  bool recover(Pair pair, ShortNumbers needed, FixedPointPair& out);
  bool is_sure(const FixedPointStage& stage);

  const WrittenCircles& first_;
  const WrittenCircles& second_;
  const Parameters& parameters_;
  bool has_short_tolerance_ = false;
  /// The places of the last pair, which are tried first.
  std::size_t places_ = 0;
};

}  // namespace carom::decimal
