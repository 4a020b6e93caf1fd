// The circles of one step, copied out of the caller's memory, and the step's unit of length.
#pragma once

#include <span>
#include <vector>

#include "crowd/snapshot.hpp"
#include "index/queries/point.hpp"
#include "input/view.hpp"
#include "support/math.hpp"

namespace carom::crowd {

using index::Point;

/// How far the pushes have moved a circle from where its own move would take it, in units.
using Correction = exact::Vector<float>;

struct Body {
  Point centre;
  double radius;
  /// The radius and a margin. Only what lies within this distance takes part in the passes.
  double reach;
  Point move;
  double inverse_mass;
};

/// Resizes with room to spare, so that a crowd that changes a little does not allocate again.
template <class T>
void resize_with_slack(std::vector<T>& list, std::size_t size) {
  if (size > list.capacity()) list.reserve(size + size / 2);
  list.resize(size);
}

struct Bodies {
  /// The input is valid. A dead slot gets a body of zeros.
  void load(const input::View& circles, std::span<const Vec2> moves,
            const input::Source<double>& masses, int last_exponent);

  /// A push of the last step, as the first guess for this one.
  [[nodiscard]] float warm_start(float push) const {
    return math::min(push * carried, Snapshot::greatest_push);
  }

  std::vector<Body> all;
  /// The passes work in floats, in units of 2^exponent, so the crowd's scale does not matter.
  int exponent = 0;
  double unit = 1;
  double per_unit = 1;
  /// What an old push is multiplied by.
  float carried = 0;
};

/// How far the passes must part two things that have this gap, and whose moves close it by
/// `closing`. It is negative if there is room to spare, and stays within ±`limit` even if the
/// arguments have overflowed.
inline double shortfall(double gap, double closing, double limit) {
  // To remove all of an old overlap at once would make a crowd jitter.
  const double room = math::max(gap, gap * 0.5);
  return math::max(-limit, math::min(limit, closing - room));
}

}  // namespace carom::crowd
