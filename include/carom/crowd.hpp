// Moves many circles at once. They push each other softly, and walls and solids are hard.
// docs/crowds.md has the rules and the limits.
#pragma once

#include <carom/circles.hpp>
#include <carom/index.hpp>
#include <carom/shapes.hpp>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace carom {

struct CrowdOptions {
  /// Above 0. Of two circles the lighter gives way more, and one of infinite mass not at all.
  Column<double> mass = 1.0;
  /// From 1 to 1,000. More passes take longer, and leave less overlap between circles.
  unsigned passes = 8;
  /// How far short of a wall a circle stops, as a fraction of its radius, from 0 to 1.
  double skin = 0.01;
  /// A step that finds more pairs of neighbours throws TooManyPairs, rather than fill the memory.
  std::size_t max_pairs = 10'000'000;
};

/// A circle of the crowd, and what it pressed against: a later circle of the crowd, or a wall or
/// solid of the index.
struct CrowdContact {
  std::uint32_t circle = 0;
  Target other;

  friend bool operator==(const CrowdContact&, const CrowdContact&) = default;
};

/// You keep the circles. A Crowd keeps only the contacts of its last step and how hard each pushed,
/// as the first guess for the next. A copy is a snapshot, and gives the same bits from then on.
class Crowd {
 public:
  Crowd() noexcept;
  Crowd(const Crowd& other);
  Crowd(Crowd&& other) noexcept;
  Crowd& operator=(const Crowd& other);
  Crowd& operator=(Crowd&& other) noexcept;
  ~Crowd();

  /// Moves each circle by as much of its move as the others and the walls allow, and writes where
  /// it ends to `out`, or (0, 0) for a dead slot. Circles may end overlapping each other a little,
  /// but none crosses or ends overlapping a wall or solid that it did not start overlapping.
  ///
  /// Velocities are not read, nor are the index's own circles. `out` may be the memory of any
  /// input. If it throws, the crowd and `out` are as they were.
  void step(const Circles& circles, std::span<const Vec2> moves, const Index& index,
            std::span<Vec2> out, const CrowdOptions& options = {});

  /// What pushed on what in the last step, each once, ordered by (other.kind, circle, other.index).
  /// The span lasts until the crowd next changes.
  [[nodiscard]] std::span<const CrowdContact> contacts() const noexcept;

  /// All that a copy would hold, as the same bytes on every platform.
  [[nodiscard]] std::vector<std::byte> save() const;
  /// Throws InvalidInput for bytes that are damaged, or from a newer format.
  [[nodiscard]] static Crowd load(std::span<const std::byte> bytes);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace carom
