// Computes every verdict and figure that the program prints, except those of a simulation. Each
// query asks the library about the nearest doubles, and src/decimal about near ties.
#pragma once

#include <carom/index.hpp>
#include <carom/pair.hpp>
#include <carom/search.hpp>
#include <functional>
#include <optional>
#include <vector>

#include "args/values.hpp"
#include "commands/inputs.hpp"
#include "request.hpp"

namespace carom::cli {

/// What `pairs` prints of a pair.
struct PairRow {
  Relation relation = Relation::separate;
  double gap = 0;
  std::optional<Interval> times;
  /// The time of impact, if there is a hit in the window.
  std::optional<double> time;
};

/// All that there is to say about one pair.
struct PairDetails {
  /// With --as-doubles, or if the pair is curved, the exact numbers are those of the doubles.
  CircleArgument a;
  CircleArgument b;
  decimal::Number tolerance;
  /// The distance between the centres.
  double distance = 0;
  Contact now;
  bool a_contains_b = false;
  bool b_contains_a = false;
  /// For a curved pair, these are the times of `hit`.
  std::optional<Interval> times;
  std::optional<Hit> hit;
  /// The closest approach: within the window if there is no hit, and otherwise at any time. There
  /// is none if a radius changes.
  std::optional<Approach> closest;
  /// For a curved pair: every contact from time 0 on, in the window or after it.
  std::vector<Interval> contacts;

  [[nodiscard]] bool is_curved() const { return a.is_curved || b.is_curved; }
  [[nodiscard]] bool at_rest() const {
    return !is_curved() && same_velocity() && a.nearest.vx == 0 && a.nearest.vy == 0;
  }
  [[nodiscard]] bool same_velocity() const {
    return (a.exact.vx - b.exact.vx).sign() == 0 && (a.exact.vy - b.exact.vy).sign() == 0;
  }
  [[nodiscard]] double reach() const { return decimal::nearest(a.exact.r + b.exact.r); }
};

PairDetails query_pair(std::string_view first, std::string_view second, const Query& query);

// These pass their answers to `take` in order. Any Failure of theirs comes before the first answer.

void query_pairs(const PairFile& file, const Query& query,
                 const std::function<void(std::size_t row, const PairRow&)>& take);

/// Finds the pairs that collide now, ordered by frame, then a, then b.
void query_collisions(const Inputs& inputs, const Query& query,
                      const std::function<void(Pair, const Contact&)>& take);

/// Finds the hits, ordered by frame, then time, then a, then b, with circles before walls. Only the
/// first file is tested against the walls.
void query_hits(const Inputs& inputs, const Query& query,
                const std::function<void(Pair, Kind of_b, const Hit&)>& take);

/// Finds the circles that reach more than the tolerance out of the query's container, if it has
/// one.
void query_protrusions(const CircleFile& file, const Query& query,
                       const std::function<void(std::size_t row, const Contact&)>& take);

}  // namespace carom::cli
