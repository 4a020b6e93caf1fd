// Discs that bounce, event by event. There is no time step: any split of the time, a copy, and a
// saved world loaded on another machine all give the same bits.
#pragma once

#include <carom/shapes.hpp>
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
  /// Stops inelastic collapse: a disc whose bounces keep coming less than this apart bounces
  /// elastically. 0 turns it off.
  double collapse_time = 1e-4;
  /// How patient to be with a squeezed disc. A jam takes at least three times this many bounces.
  std::uint32_t jam_bounces = 250'000;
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
  wall,  ///< `b.index` is its position among the walls.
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

  [[nodiscard]] bool contains(Handle handle) const noexcept;
  /// The disc as it is now.
  [[nodiscard]] Disc disc(Handle handle) const;
  /// Of every disc, in order.
  [[nodiscard]] std::vector<Handle> handles() const;
  [[nodiscard]] std::size_t size() const noexcept;
  [[nodiscard]] double time() const noexcept;
  /// Those that it was made with, also after `load`. Their `time` is the present one.
  [[nodiscard]] WorldOptions options() const;
  [[nodiscard]] ShapeList<Wall> walls() const;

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
