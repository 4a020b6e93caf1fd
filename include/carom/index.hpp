// What a game asks of its circles, walls and solids each tick. Every answer is what the exact tests
// would give on all of them.
#pragma once

#include <array>
#include <carom/circles.hpp>
#include <carom/curved.hpp>
#include <carom/pair.hpp>
#include <carom/solids.hpp>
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

/// A circle or a wall, by its slot: its position in the view that it came from. A solid counts as a
/// wall, and so does each tile of a map. Circles order before walls. The default names nothing.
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
  /// Whether a cast takes the circles as they are at time 0, as a hitscan weapon does.
  bool hold_still = false;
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

struct BounceOptions {
  /// These five are as in `QueryOptions`.
  std::uint32_t layer = 0xFFFFFFFF;
  std::uint32_t mask = 0xFFFFFFFF;
  std::uint32_t group = 0;
  std::span<const Target> ignore{};
  bool hold_still = false;
  /// From 0 to 1: the share of its speed along the normal that a shot keeps.
  double restitution = 1;
  /// After so many ricochets, the shot stops at the next thing that it meets.
  std::uint32_t max_bounces = 1000;
  /// It stops at a wall or solid that has one of these layers, as it does at every circle.
  std::uint32_t stop_mask = 0;
};

/// One thing that a bouncing shot met.
struct BounceHit {
  Target target;
  double time = 0;
  /// The shot's centre then.
  Vec2 position;
  /// The unit vector from the shot to the target.
  Vec2 normal;
};

struct Bounce {
  /// Where the shot ends, and its velocity there.
  MovingCircle circle;
  /// When it ends: at `until`, unless it was stopped.
  double time = 0;
  /// Whether the last of `met` stopped it.
  bool stopped = false;
  /// In order of time.
  std::vector<BounceHit> met;
};

/// It holds a copy of its shapes. The const calls are safe from many threads at once. An edit that
/// throws has changed nothing. Those calls that take `out` replace its contents, and allocate only
/// if it must grow.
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

  /// Puts a circle in the lowest dead slot, or else in a new one, and returns the slot.
  std::size_t add_circle(const MovingCircle& circle, Filter filter = {});

  /// Makes a live slot dead. No other circle changes its slot.
  void remove_circle(std::size_t index);

  /// Puts a solid in the lowest free slot among the walls, or else in a new one.
  SolidId add_solid(const Solid& solid, Filter filter = {});

  /// The id then names nothing, even once its slot is used again.
  void remove_solid(SolidId solid);
  /// No query sees a solid that is not enabled, but it can still be edited.
  void enable_solid(SolidId solid, bool enabled);
  /// Adds the offset to its coordinates, each rounded once. It jumps there, and pushes nothing.
  void move_solid(SolidId solid, Vec2 offset);
  /// Makes one tile of a map solid or free.
  void set_tile(SolidId map, std::uint32_t column, std::uint32_t row, bool solid);

  /// The solid, and the tile, that a target of `Kind::wall` belongs to.
  [[nodiscard]] SolidPart solid_of(Target target) const;

  /// Copies of what it holds now. In `walls`, a slot is dead unless it holds an enabled `Wall`.
  [[nodiscard]] ShapeList<MovingCircle> circles() const;
  [[nodiscard]] ShapeList<Wall> walls() const;
  /// Every slot among the walls, whatever it holds.
  [[nodiscard]] std::vector<SolidSlot> solids() const;

  /// Replaces all the walls and solids. Given what `solids` returned, it restores the same ids and
  /// targets.
  void set_solids(std::span<const SolidSlot> slots);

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

  /// The same, given all the options of the cast. A cast with `hold_still` needs this one.
  [[nodiscard]] Hit describe_cast(const MovingCircle& shot, const CastHit& hit,
                                  const QueryOptions& options) const;

  /// `first_hit`, `all_hits` and `describe_cast`, for a shot that accelerates, grows or stops. Each
  /// target is listed once, at its first hit.
  [[nodiscard]] std::optional<CastHit> first_curved_hit(const Trajectory& shot,
                                                        double until = forever,
                                                        const QueryOptions& options = {}) const;
  void all_curved_hits(const Trajectory& shot, double until, std::vector<CastHit>& out,
                       const QueryOptions& options = {}) const;
  [[nodiscard]] Hit describe_curved_cast(const Trajectory& shot, const CastHit& hit,
                                         const QueryOptions& options = {}) const;

  /// Moves the circle by as much of `move` as it can, sliding along walls and along circles as they
  /// are at time 0, and stopping `skin` short of what blocks it. It ends overlapping nothing that
  /// it did not start overlapping. If the circle is in the index, ignore it or share its group. The
  /// tolerance must be 0.
  [[nodiscard]] Slide slide(const Circle& circle, Vec2 move, double skin,
                            const QueryOptions& options = {}) const;

  /// A free place near the circle, at most `within` away: one where it overlaps nothing, by the
  /// exact test. It is the circle's own place if that is free, and is not behind a wall. The
  /// tolerance must be 0.
  [[nodiscard]] std::optional<Vec2> push_out(const Circle& circle, double within = forever,
                                             const QueryOptions& options = {}) const;

  /// Flies a shot until a finite time. It ricochets off walls and solids, and stops at a circle. It
  /// never passes through a wall, even if neither has any thickness.
  [[nodiscard]] Bounce bounce(const MovingCircle& shot, double until,
                              const BounceOptions& options = {}) const;

 private:
  friend detail::Access;

  struct State;
  [[nodiscard]] const State& state() const;
  State& editable();

  std::unique_ptr<State> state_;
};

}  // namespace carom
