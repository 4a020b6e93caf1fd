// Discs that bounce, event by event. There is no time step: any split of the time, a copy, and a
// saved world loaded on another machine all give the same bits.
#pragma once

#include <carom/curved.hpp>
#include <carom/index.hpp>
#include <carom/shapes.hpp>
#include <carom/solids.hpp>
#include <carom/wall.hpp>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace carom {

struct Disc {
  double x = 0;
  double y = 0;
  double r = 0;
  double vx = 0;
  double vy = 0;
  /// Infinite for a disc that nothing deflects.
  double mass = 1;
  /// From 0 to 1. Two discs bounce with the lesser of theirs.
  double restitution = 1;
  /// As in `Filters`.
  std::uint32_t layer = 1;
  std::uint32_t mask = 0xFFFFFFFF;
  std::uint32_t group = 0;
  /// It reports the discs that enter and leave it, and never bounces.
  bool sensor = false;
};

/// Names one disc for as long as it is in its world, in copies and saves too. Until a disc is
/// removed, `index` counts the discs in the order of adding. The default names nothing.
struct Handle {
  std::uint32_t index = 0xFFFFFFFF;
  std::uint32_t generation = 0;

  friend auto operator<=>(const Handle&, const Handle&) = default;
};

enum class Boundary : std::uint32_t { open, reflect, wrap };

struct WorldOptions {
  Boundary boundary = Boundary::open;
  /// Unless the boundary is open, the box spans (0, 0) to (width, height).
  double width = 0;
  double height = 0;
  /// Where the clock starts.
  double time = 0;
  /// At this default, inelastic collapse is stopped by a rule that has no units. At any other
  /// value, a disc whose bounces keep coming less than this apart bounces elastically.
  double collapse_time = 1e-4;
  /// How patient to be with a squeezed disc. A jam takes at least three times this many bounces.
  std::uint32_t jam_bounces = 250'000;
  /// The acceleration of every disc that has a finite mass and is no sensor.
  Vec2 gravity{};
  /// At a bounce, the impulse along the surface is at most this times that along the normal.
  double friction = 0;
  /// Discs that a force presses together part at this speed, and slower ones fall asleep. With 0
  /// it is sqrt(acceleration × radius) / 20 for each disc.
  double rest_speed = 0;
  /// Whether an immovable disc stops where it would otherwise crush another.
  bool stop_pushers = false;
  /// Whether removing a disc reports a `leave` for each sensor that it is in, or disc that is in
  /// it.
  bool leave_on_remove = false;
  /// Whether saves and hashes include `totals` and the unwrapped positions.
  bool save_totals = false;
};

enum class EventType : std::uint32_t {
  bounce,
  enter,  ///< A sensor and a disc begin to collide. Either may be `a`.
  leave,  ///< They part.
  wrap,   ///< A centre crosses a side of a wrapping box, and comes in at the opposite one.
};

/// What an event's `b` is.
enum class Party : std::uint32_t {
  disc,
  wall,  ///< Or a solid: `b.index` is the `index` of its `Target`.
  side,  ///< Of the box: `b.index` is 0 for x = 0, 1 for x = width, 2 for y = 0, 3 for y = height.
};

struct Event {
  EventType type = EventType::bounce;
  Party party = Party::disc;
  /// Rounded up, so that `advance_to(time)` includes the event.
  double time = 0;
  /// Of two discs, the one with the lower index.
  Handle a;
  Handle b;
  Vec2 point;
  /// The unit vector from a to b.
  Vec2 normal;
  /// The momentum that b gains along the normal, and a loses.
  double impulse = 0;
};

struct AdvanceOptions {
  /// Takes the events one at a time, in place of `Advance::events`. It may read and change the
  /// world, whose clock then stands at the event.
  std::function<void(const Event&)> on_event = nullptr;
  std::uint64_t max_events = UINT64_MAX;
  /// Asked after each event, and now and then while none happens. Return true to pause there, as
  /// for a deadline or a request to quit.
  std::function<bool()> should_pause = nullptr;
  /// If false, `Advance::events` stays empty.
  bool keep_events = true;
};

enum class Status : std::uint32_t {
  reached,
  paused,  ///< At `max_events`, or by `should_pause`.
  jammed,  ///< A disc is stuck or being crushed, and its bounces would have no end.
};

/// Unless the time was reached, the next call goes on from where this one stopped. That is at the
/// last event, or for `should_pause` anywhere before the next.
struct Advance {
  Status status = Status::reached;
  /// In order of (time, a, b), but a cause comes before its effect.
  std::vector<Event> events;
  /// The bounce at which a jam was found.
  std::optional<Event> jam;
};

/// What a `Disc` does not tell of a disc in a world.
struct DiscMotion {
  /// Until its next event.
  Vec2 acceleration;
  double deceleration = 0;
  double growth = 0;
  /// Where its centre would be if it had never wrapped.
  Vec2 unwrapped;
  /// Whether it stays as it is until something disturbs it.
  bool asleep = false;
};

/// Sums over all bounces so far.
struct WorldTotals {
  std::uint64_t bounces = 0;
  /// Those that parted faster than their restitution says, so that the clock could go on.
  std::uint64_t slow_bounces = 0;
  /// The impulse times the sum of the radii, for bounces of two discs.
  double virial = 0;
  /// The impulse on walls, solids and sides.
  double wall_impulse = 0;
};

/// A disc, a wall or a side, named as by an event's `party` and `b`.
struct WorldTarget {
  Party party = Party::disc;
  Handle handle;

  friend auto operator<=>(const WorldTarget&, const WorldTarget&) = default;
};

struct WorldHit {
  WorldTarget target;
  /// From now.
  double time = 0;
  Vec2 point;
  /// The unit vector from the shot to the target.
  Vec2 normal;
};

struct WorldQueryOptions {
  /// These are as in `QueryOptions`. `start` applies to every kind of target.
  std::uint32_t layer = 0xFFFFFFFF;
  std::uint32_t mask = 0xFFFFFFFF;
  std::uint32_t group = 0;
  std::span<const Handle> ignore{};
  Start start = Start::report;
  bool hold_still = false;
  /// Whether the query sees sensors.
  bool sensors = false;
};

/// A copy is a snapshot. Bad input and stale handles throw InvalidInput, and change nothing.
///
/// If memory runs out in the middle of an edit or an event, the world is lost. Until it is assigned
/// to, it has no discs and its time is 0, and the calls that can throw do so with InvalidInput.
class World {
 public:
  explicit World(const WorldOptions& options = {}, const Walls& walls = {});
  World(const World& other);
  /// A world that was moved from is as one that was lost.
  World(World&& other) noexcept;
  World& operator=(const World& other);
  World& operator=(World&& other) noexcept;
  ~World();

  Handle add(const Disc& disc);
  void remove(Handle handle);
  void set_position(Handle handle, Vec2 position);
  void set_velocity(Handle handle, Vec2 velocity);
  void set_radius(Handle handle, double radius);
  /// The radius changes by this much in each unit of time, until it is 0 or half a side of the box.
  void set_growth(Handle handle, double growth);
  /// The disc slows along its line by this much in each unit of time, until it rests. A disc cannot
  /// have both this and gravity.
  void set_deceleration(Handle handle, double deceleration);
  void set_gravity(Vec2 gravity);

  /// The same for many discs, in order. If any is bad, none is added or changed.
  std::vector<Handle> add_discs(std::span<const Disc> discs);
  void set_positions(std::span<const Handle> handles, std::span<const Vec2> positions);
  void set_velocities(std::span<const Handle> handles, std::span<const Vec2> velocities);

  /// These are as in `Index`. Wall i of the constructor is `SolidId{i}`.
  SolidId add_solid(const Solid& solid, Filter filter = {});
  void remove_solid(SolidId solid);
  void enable_solid(SolidId solid, bool enabled);
  void move_solid(SolidId solid, Vec2 offset);
  void set_tile(SolidId map, std::uint32_t column, std::uint32_t row, bool solid);
  void set_solids(std::span<const SolidSlot> slots);
  [[nodiscard]] std::vector<SolidSlot> solids() const;
  [[nodiscard]] SolidPart solid_of(Target target) const;

  /// Discs bounce off the wall or solid with this restitution, in place of their own. It may be
  /// more than 1.
  void set_wall_restitution(SolidId solid, std::optional<double> restitution);
  [[nodiscard]] std::optional<double> wall_restitution(SolidId solid) const;

  [[nodiscard]] bool contains(Handle handle) const noexcept;
  /// The disc as it is now.
  [[nodiscard]] Disc disc(Handle handle) const;
  [[nodiscard]] DiscMotion motion(Handle handle) const;
  /// Of every disc, in order.
  [[nodiscard]] std::vector<Handle> handles() const;
  [[nodiscard]] std::vector<Disc> discs() const;
  [[nodiscard]] std::size_t size() const noexcept;
  /// How many discs are not asleep. It looks at each.
  [[nodiscard]] std::size_t awake() const;
  /// Since the world was made or, without `save_totals`, loaded.
  [[nodiscard]] WorldTotals totals() const;
  [[nodiscard]] double time() const noexcept;
  /// Those that it was made with, also after `load`. Their `time` and `gravity` are the present
  /// ones.
  [[nodiscard]] WorldOptions options() const;
  [[nodiscard]] ShapeList<Wall> walls() const;

  /// What the circle collides with now, in order.
  [[nodiscard]] std::vector<WorldTarget> collisions(const Circle& circle,
                                                    const WorldQueryOptions& options = {}) const;
  /// What a shot that starts now would hit if nothing bounced, ordered by (time, target).
  [[nodiscard]] std::vector<WorldHit> all_hits(const Trajectory& shot, double until = forever,
                                               const WorldQueryOptions& options = {}) const;
  [[nodiscard]] std::optional<WorldHit> first_hit(const Trajectory& shot, double until = forever,
                                                  const WorldQueryOptions& options = {}) const;

  /// Runs every event whose `time` is at most `time`, which must not be in the past.
  [[nodiscard]] Advance advance_to(double time, const AdvanceOptions& options = {});

  /// The same bytes on every platform, in the format that docs/world.md gives.
  [[nodiscard]] std::vector<std::byte> save() const;
  /// Throws InvalidInput for bytes that are damaged, or from a newer format.
  [[nodiscard]] static World load(std::span<const std::byte> bytes);
  /// Of all that `save` writes. Peers whose hashes differ have gone out of step.
  [[nodiscard]] std::uint64_t hash() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace carom
