// Decides the near ties of a search for the circles as written: in fixed point where the decimals
// are short, and else in big integers. Both ways give the same bits.
#pragma once

#include <carom/search.hpp>
#include <optional>

#include "decimal/fixed_point.hpp"
#include "decimal/pair.hpp"
#include "decimal/written_circles.hpp"

namespace carom::decimal {

/// Each call is the one of decimal/pair.hpp, for circle a of the first set and b of the second. In
/// a periodic box, b is replaced by one of its images, as in <carom/periodic.hpp>.
class TieBreaker {
 public:
  /// All three must outlive it.
  TieBreaker(const WrittenCircles& first, const WrittenCircles& second,
             const Parameters& parameters);

  /// Whether the nearest doubles of a pair could give another answer. That is so of a near tie, and
  /// of a pair that may meet across a side of a periodic box.
  [[nodiscard]] bool decides_contact(const carom::Circle& a, const carom::Circle& b) const;
  [[nodiscard]] bool decides_hit(const MovingCircle& a, const MovingCircle& b) const;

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

  [[nodiscard]] bool wraps(Pair pair, double until) const;

  const WrittenCircles& first_;
  const WrittenCircles& second_;
  const Parameters& parameters_;
  bool has_short_tolerance_ = false;
  /// The places of the last pair, which are tried first.
  std::size_t places_ = 0;
};

}  // namespace carom::decimal
