// What a game asks of its circles and walls each tick. Every answer is what the pair and wall calls
// would give on all of them.
#pragma once

#include <array>
#include <carom/circles.hpp>
#include <carom/pair.hpp>
#include <carom/wall.hpp>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace carom {

enum class Kind : std::uint32_t { circle, wall };

/// A circle or a wall, by its position in the view that it came from. Circles order before walls.
/// The default names nothing.
struct Target {
  Kind kind = Kind::circle;
  std::uint32_t index = 0xFFFFFFFF;

  friend auto operator<=>(const Target&, const Target&) = default;
};

struct CastHit {
  Target target;
  /// The `time` of `first_hit` or `first_wall_hit`.
  double time = 0;
};

struct Neighbour {
  Target target;
  /// The `gap` of `contact` or `wall_contact`.
  double gap = 0;
};

struct QueryOptions {
  /// The query's own filters, as in `Filters`.
  std::uint32_t layer = 0xFFFFFFFF;
  std::uint32_t mask = 0xFFFFFFFF;
  std::uint32_t group = 0;
  /// It is searched from end to end, so keep it short.
  std::span<const Target> ignore{};
  double tolerance = 0;
  /// For a cast that starts in contact with a circle.
  Start start = Start::report;
  /// For a cast that starts in contact with a wall.
  Start wall_start = Start::report;
};

struct Obstacle {
  Target target;
  /// The unit vector from the mover to the obstacle, where they met.
  Vec2 normal;
};

struct Slide {
  Vec2 position;
  /// How many of `met` hold an obstacle. 0 if the move was free.
  std::size_t count = 0;
  /// In the order in which they first blocked the move. Any after the first 16 are not listed.
  std::array<Obstacle, 16> met{};
};

/// It holds a copy of the circles and walls. The const calls are safe from many threads at once.
/// Those that take `out` replace its contents, and allocate only if it must grow.
class Index {
 public:
  Index() noexcept;
  explicit Index(const Circles& circles, const Walls& walls = {});
  Index(const Index& other);
  Index(Index&& other) noexcept;
  Index& operator=(const Index& other);
  Index& operator=(Index&& other) noexcept;
  ~Index();

  /// Replaces all the circles. It allocates only for more slots than it has had before.
  void set_circles(const Circles& circles);

  /// Replaces one live circle, and keeps its filters. It does not allocate. Once in many calls it
  /// rebuilds the index, which takes as long as `set_circles`.
  void set_circle(std::size_t index, const MovingCircle& circle);

  /// Copies of what it holds now, from which an equal index can be made.
  [[nodiscard]] ShapeList<MovingCircle> circles() const;
  [[nodiscard]] ShapeList<Wall> walls() const;

  /// Everything that collides with the circle, or covers the point, at time 0, in order.
  void collisions(const Circle& circle, std::vector<Target>& out,
                  const QueryOptions& options = {}) const;

  /// The `k` with the least gap at time 0, ordered by (gap, target).
  void nearest(const Circle& circle, std::size_t k, std::vector<Neighbour>& out,
               const QueryOptions& options = {}) const;

  /// The least by (time, target) of `all_hits`.
  [[nodiscard]] std::optional<CastHit> first_hit(const MovingCircle& shot, double until = forever,
                                                 const QueryOptions& options = {}) const;

  /// All that the shot would pass through, ordered by (time, target). Circles move meanwhile.
  void all_hits(const MovingCircle& shot, double until, std::vector<CastHit>& out,
                const QueryOptions& options = {}) const;

  /// Whether there is any hit.
  [[nodiscard]] bool any_hit(const MovingCircle& shot, double until = forever,
                             const QueryOptions& options = {}) const;

  /// `first_hit` for each shot. A target must pass the shot's own filters as well as those of
  /// `options`, and a dead slot hits nothing. `already_hit` has the same number of targets for each
  /// shot, one shot's after another's, which that shot ignores. Bad input leaves `out` untouched.
  void first_hits(const Circles& shots, double until, std::span<std::optional<CastHit>> out,
                  const QueryOptions& options = {}, std::span<const Target> already_hit = {}) const;

  /// The point, the normal and the exit of a hit that a cast of this shot, with this tolerance,
  /// gave.
  [[nodiscard]] Hit describe(const MovingCircle& shot, const CastHit& hit,
                             PairOptions options = {}) const;

  /// Moves the circle by as much of `move` as it can, sliding along walls and along circles as they
  /// are at time 0, and stopping `skin` short of what blocks it. It ends overlapping nothing that
  /// it did not start overlapping. If the circle is in the index, ignore it or share its group. The
  /// tolerance must be 0.
  [[nodiscard]] Slide slide(const Circle& circle, Vec2 move, double skin,
                            const QueryOptions& options = {}) const;

 private:
  struct State;
  [[nodiscard]] const State& state() const;

  std::unique_ptr<State> state_;
};

}  // namespace carom
