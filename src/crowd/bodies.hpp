// The circles of one step, copied out of the caller's memory, and the step's unit of length.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "crowd/snapshot.hpp"
#include "index/queries/point.hpp"
#include "input/view.hpp"
#include "support/math.hpp"

namespace carom::crowd {

using index::Point;

/// How far a circle moves in this step, in units.
using Shift = exact::Vector<float>;

/// What a constraint between circles reads of each, within one cache line.
struct alignas(32) Body {
  Point centre;
  double radius;
  double inverse_mass;
};

/// Resizes with room to spare, so that a crowd that changes a little does not allocate again.
template <class T>
void resize_with_slack(std::vector<T>& list, std::size_t size) {
  if (size > list.capacity()) list.reserve(size + size / 2);
  list.resize(size);
}

template <class T>
void assign_with_slack(std::vector<T>& list, std::size_t size, T value) {
  resize_with_slack(list, size);
  std::fill(list.begin(), list.end(), value);
}

inline Shift to_shift(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }

struct Bodies {
  /// The input is valid. A dead slot gets a body of zeros.
  void load(const input::View& circles, std::span<const Vec2> moves,
            const input::Source<double>& masses, int last_exponent);

  /// From one centre to the other, in units. The halves cannot overflow.
  [[nodiscard]] Point offset(std::size_t from, std::size_t to) const {
    return (all[to].centre * 0.5 - all[from].centre * 0.5) * (2 * per_unit);
  }
  [[nodiscard]] double margin(std::size_t i) const { return reaches[i].r - all[i].radius; }

  /// A push of the last step, as the first guess for this one.
  [[nodiscard]] float warm_start(float push) const {
    return math::min(push * carried, Snapshot::greatest_push);
  }

  std::vector<Body> all;
  /// Each circle with a margin for its move. Only those whose reaches collide can push each other.
  std::vector<Circle> reaches;
  /// As much of each move as the passes see, in units. It is at most a diameter.
  std::vector<Point> drives;
  /// The passes work in floats, in units of 2^exponent, so the crowd's scale does not matter. They
  /// see only differences of positions, so neither does its distance from the origin.
  int exponent = 0;
  double unit = 1;
  double per_unit = 1;
  /// What an old push is multiplied by.
  float carried = 0;
};

}  // namespace carom::crowd
