// What the curved calls share: the two things that may collide, and the times at which that
// changes. The input must be valid, and the arithmetic IEEE.
#pragma once

#include <array>
#include <carom/curved.hpp>
#include <carom/solids.hpp>

#include "support/math.hpp"

namespace carom::curved {

inline MovingCircle start_of(const Trajectory& path) {
  return {path.x, path.y, path.r, path.vx, path.vy};
}

inline Trajectory trajectory_of(const MovingCircle& circle) {
  return {circle.x, circle.y, circle.r, circle.vx, circle.vy};
}

inline bool is_straight(const Trajectory& path) {
  return path.ax == 0 && path.ay == 0 && path.growth == 0 && path.stop == forever;
}

/// When it stops changing. That is 0 for one that never starts.
inline double stop_of(const Trajectory& path) {
  const bool rests =
      path.vx == 0 && path.vy == 0 && path.ax == 0 && path.ay == 0 && path.growth == 0;
  return rests ? 0 : path.stop + 0.0;
}

/// A trajectory, and what it may collide with.
struct Pairing {
  enum class Form {
    /// The trajectory `b`.
    circle,
    /// The capsule from `b`, which is at rest, to `end`.
    wall,
    /// Everything outside the disc `b`, which is at rest. This is a ring as seen from its hole.
    hole,
  };

  static Pairing with(const Trajectory& path, const Wall& wall, double tolerance) {
    const bool is_disc = wall.x1 == wall.x2 && wall.y1 == wall.y2;
    return {path,
            {wall.x1, wall.y1, wall.r},
            tolerance,
            is_disc ? Form::circle : Form::wall,
            {wall.x2, wall.y2}};
  }

  [[nodiscard]] Wall wall() const { return {b.x, b.y, end.x, end.y, b.r}; }

  Trajectory a;
  Trajectory b;
  double tolerance = 0;
  Form form = Form::circle;
  Vec2 end{};
};

/// The correctly rounded times at which contacts begin and end, by turns. If the two collide at
/// time 0, the first is an exit.
class Transitions {
 public:
  /// A wall has five stretches of time, and each has at most four roots.
  static constexpr int capacity = 20;
  /// Stands for an exit just after time 0 that has not been rounded.
  static constexpr double unrounded = -1;

  [[nodiscard]] int count() const { return count_; }
  /// It is `forever` past the last.
  [[nodiscard]] double operator[](int k) const { return k < count_ ? times_[k] : forever; }

  /// Keeps them in order.
  void add(double time) {
    int k = count_++;
    for (; k > 0 && times_[k - 1] > time; --k) times_.at(k) = times_[k - 1];
    times_[k] = time;
  }

 private:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): only `count_` of them are read
  std::array<double, capacity> times_;
  int count_ = 0;
};

/// Which transitions a caller will read.
struct Wanted {
  /// Whether the two collide at time 0, by the exact test.
  bool starts_in_contact = false;
  /// From `first` up to, but not including, `end`.
  int first = 0;
  int end = Transitions::capacity;
  /// An entry after this time need not be found, nor anything after that.
  double until = forever;

  [[nodiscard]] bool is_entry(int k) const { return (k % 2 == 1) == starts_in_contact; }
};

}  // namespace carom::curved
