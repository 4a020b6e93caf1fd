// CaromIndex.
#include <algorithm>

#include "circle_set.hpp"
#include "rounding.hpp"
#include "snapshots.hpp"
#include "solid_methods.hpp"

namespace carom::godot {
namespace {

constexpr Key ignore_key{"ignore", "a short [Array] of targets to skip."};
constexpr Key wall_start_key{"wall_start", "as `start`, for walls and solids."};
constexpr Key restitution_key{
    "restitution",
    "the share of its speed along the normal that a shot keeps, from 0 to 1, the default."};
constexpr Key max_bounces_key{
    "max_bounces", "after so many ricochets in this call, a shot stops. The default is 1000."};
constexpr Key stop_mask_key{"stop_mask",
                            "the layers of the solids that stop a shot. The default is none."};

template <class... Keys>
Parameter query_with(Keys... more) {
  return options_with(key::query_layer, key::mask, key::group, ignore_key, more...);
}

/// QueryOptions or BounceOptions, with the memory that its `ignore` points to.
template <class Base>
class Query : public Base {
 public:
  explicit Query(const Options& options) {
    options.take_filter(*this);
    options.take("ignore", ignored_);
    this->ignore = ignored_;
    options.take("hold_still", this->hold_still);
    if constexpr (std::is_same_v<Base, QueryOptions>) {
      options.take("tolerance", this->tolerance);
      options.take("start", this->start);
      options.take("wall_start", this->wall_start);
    } else {
      options.take("restitution", this->restitution);
      options.take("max_bounces", this->max_bounces);
      options.take("stop_mask", this->stop_mask);
    }
  }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

 private:
  std::vector<Target> ignored_;
};

using Cast = Query<QueryOptions>;

Dictionary described(const Index& index, const MovingCircle& shot, const CastHit& hit,
                     const Cast& cast, const Options& options) {
  Dictionary result = to_godot(index.describe_cast(shot, hit, cast), options);
  result.set("target", to_godot(hit.target));
  return result;
}

Dictionary first_hits(const Index& index, const CircleSet& shots, double until,
                      const Options& options) {
  std::vector<std::optional<CastHit>> hits(shots.slots.size());
  index.first_hits(shots.view(), until, hits, Cast(options));
  std::vector<std::int32_t> slots;
  for (std::size_t i = 0; i < hits.size(); ++i)
    if (hits[i]) slots.push_back(static_cast<std::int32_t>(i));
  return {{"shot", slots},
          {"kind", column<std::int32_t>(slots, [&](int i) { return hits[i]->target.kind; })},
          {"index", column<std::int64_t>(slots, [&](int i) { return hits[i]->target.index; })},
          {"time", column<double>(slots, [&](int i) { return hits[i]->time; })}};
}

Dictionary slide(const Index& index, const Circle& circle, Vec2 move, const Options& options) {
  const Cast cast(options);
  double skin = options.get("skin", Length{{circle.r / 100}});
  if (!options.doubles()) skin = std::max(skin, float_spacing(circle, move));
  const Slide slid = index.slide(circle, move, skin, cast);
  Vec2 end = slid.position;
  if (!options.doubles())
    end = round_clear(index, circle_at(end, circle.r), cast).value_or(Vec2{circle.x, circle.y});
  return {{"position", options.vector(end)},
          {"met", array_of(std::span(slid.met).first(slid.count), [&](const Obstacle& met) {
             return Dictionary{{"target", to_godot(met.target)},
                               {"normal", options.vector(met.normal)}};
           })}};
}

Variant push_out(const Index& index, Circle circle, double within, const Options& options) {
  const Cast cast(options);
  std::optional<Vec2> place = index.push_out(circle, within, cast);
  if (place && !options.doubles()) {
    const Circle freed = circle_at(*place, circle.r);
    place = round_clear(index, freed, cast);
    // In a sharp corner no float nearby is free. A larger circle leaves room for any rounding.
    circle.r += float_spacing(freed);
    if (!place) place = index.push_out(circle, within, cast);
  }
  return place ? options.vector(*place) : Variant();
}

Dictionary bounce(const Index& index, const MovingCircle& shot, double until,
                  const Options& options) {
  const Query<BounceOptions> query(options);
  const Bounce flight = index.bounce(shot, until, query);
  Vec2 end{flight.circle.x, flight.circle.y};
  if (!options.doubles()) {
    const QueryOptions filters{query.layer, query.mask, query.group, query.ignore};
    end = round_clear(index, flight.circle, filters).value_or(Vec2{shot.x, shot.y});
  }
  return {{"position", options.vector(end)},
          {"velocity", options.vector({flight.circle.vx, flight.circle.vy})},
          {"time", flight.time},
          {"stopped", flight.stopped},
          {"met", array_of(flight.met, [&](const BounceHit& met) {
             return Dictionary{{"target", to_godot(met.target)},
                               {"time", met.time},
                               {"position", options.vector(met.position)},
                               {"normal", options.vector(met.normal)}};
           })}};
}

Dictionary bounce_all(const Index& index, CircleSet& shots, double until, const Options& options) {
  Query<BounceOptions> query(options);
  CircleSet flown = shots;
  std::vector<std::int32_t> stopped;
  std::vector<std::int32_t> strikers;
  std::vector<std::int32_t> struck;
  for (std::size_t i = 0; i < flown.slots.size(); ++i) {
    CircleSet::Slot& slot = flown.slots[i];
    if (!slot.live()) continue;
    query.layer = slot.layer;
    query.mask = slot.mask;
    query.group = slot.group;
    const Bounce flight = index.bounce({slot.x, slot.y, slot.r, slot.vx, slot.vy}, until, query);
    slot.x = flight.circle.x;
    slot.y = flight.circle.y;
    slot.vx = flight.circle.vx;
    slot.vy = flight.circle.vy;
    if (!flight.stopped) continue;
    stopped.push_back(static_cast<std::int32_t>(i));
    if (flight.met.empty() || flight.met.back().target.kind != Kind::circle) continue;
    strikers.push_back(stopped.back());
    struck.push_back(static_cast<std::int32_t>(flight.met.back().target.index));
  }
  shots = std::move(flown);
  return {{"stopped", stopped}, {"hit_shots", strikers}, {"hit_circles", struck}};
}

void add_circle_methods(Class<Index>& type) {
  type.method(
      "set_circles", {"circles"},
      "Replaces the circles with a copy of these, each in the same slot. Call it on each tick.",
      [](Index& self, const CircleSet& circles) { self.set_circles(circles.view()); });
  type.method("set_circle", {"slot", "position", "radius", {"velocity", Vector2{}}},
              "Replaces one live circle, and keeps its filters.",
              [](Index& self, std::uint32_t slot, Vec2 position, Length radius, Vec2 velocity) {
                self.set_circle(slot, circle_at(position, radius, velocity));
              });
  type.method("add_circle",
              {"position",
               "radius",
               {"velocity", Vector2{}},
               options_with(key::layer, key::mask, key::group)},
              "Puts a circle in the lowest dead slot, or else in a new one, and returns the slot.",
              [](Index& self, Vec2 position, Length radius, Vec2 velocity, const Options& options) {
                Filter filter;
                options.take_filter(filter);
                return Id(static_cast<std::uint32_t>(
                              self.add_circle(circle_at(position, radius, velocity), filter)),
                          0);
              });
  type.method("remove_circle", {"slot"}, "Makes a live slot dead.",
              [](Index& self, std::uint32_t slot) { self.remove_circle(slot); });
}

void add_queries(Class<Index>& type) {
  type.method("collisions", {"position", "radius", query_with(key::tolerance)},
              "Returns the targets that touch or overlap the circle, in order.",
              [](const Index& self, Vec2 position, Length radius, const Options& options) {
                std::vector<Target> targets;
                self.collisions(circle_at(position, radius), targets, Cast(options));
                return array_of(targets, [](Target target) { return to_godot(target); });
              });
  type.method(
      "nearest", {"position", "radius", "count", query_with()},
      "Returns the nearest things to the circle, nearest first, each with its `target` and `gap`.",
      [](const Index& self, Vec2 position, Length radius, std::uint32_t count,
         const Options& options) {
        std::vector<Neighbour> found;
        self.nearest(circle_at(position, radius), count, found, Cast(options));
        return array_of(found, [](const Neighbour& near) {
          return Dictionary{{"target", to_godot(near.target)}, {"gap", near.gap}};
        });
      });

  const Parameter until("until", forever);
  const Parameter plain = query_with(key::tolerance, key::start, wall_start_key, key::hold_still);
  const Parameter with_points =
      query_with(key::tolerance, key::start, wall_start_key, key::hold_still, key::doubles);
  type.method("first_hit", {"position", "radius", "velocity", until, with_points},
              "Casts a circle, or a ray if the radius is 0. Returns the first `target` with all "
              "that [method Carom.first_hit] gives, or an empty dictionary. The `normal` points "
              "from the shot to the target.",
              [](const Index& self, Vec2 position, Length radius, Vec2 velocity, double end,
                 const Options& options) {
                const MovingCircle shot = circle_at(position, radius, velocity);
                const Cast cast(options);
                const auto hit = self.first_hit(shot, end, cast);
                return hit ? described(self, shot, *hit, cast, options) : Dictionary();
              });
  type.method("all_hits", {"position", "radius", "velocity", until, with_points},
              "Returns all that the shot would pass through, in order of time, each as [method "
              "first_hit] does.",
              [](const Index& self, Vec2 position, Length radius, Vec2 velocity, double end,
                 const Options& options) {
                const MovingCircle shot = circle_at(position, radius, velocity);
                const Cast cast(options);
                std::vector<CastHit> hits;
                self.all_hits(shot, end, hits, cast);
                return array_of(hits, [&](const CastHit& hit) {
                  return described(self, shot, hit, cast, options);
                });
              });
  type.method("any_hit", {"position", "radius", "velocity", until, plain},
              "Returns whether the shot hits anything, as for a line of sight.",
              [](const Index& self, Vec2 position, Length radius, Vec2 velocity, double end,
                 const Options& options) {
                return self.any_hit(circle_at(position, radius, velocity), end, Cast(options));
              });
  type.method("first_hits", {"shots", "until", plain},
              "Casts each shot, and moves none. For those that hit, returns packed arrays: the "
              "slot of the `shot`, the `kind` and `index` of its target, and the `time`. A target "
              "must pass the shot's own filters too.",
              [](const Index& self, const CircleSet& shots, double end, const Options& options) {
                return first_hits(self, shots, end, options);
              });
}

void add_moves(Class<Index>& type) {
  type.method(
      "slide",
      {"position", "radius", "move",
       query_with(
           Key{"skin",
               "how far short of an obstacle it stops. The default is a hundredth of the radius."},
           key::doubles)},
      "Moves a circle as far as it can, sliding along what blocks it. Returns its `position`, and "
      "what it `met`, each with a `target` and a `normal`. "
      "Even as a [Vector2], the position overlaps nothing that the circle did not start "
      "overlapping. Store it as it is.",
      [](const Index& self, Vec2 position, Length radius, Vec2 move, const Options& options) {
        return slide(self, circle_at(position, radius), move, options);
      });
  type.method(
      "push_out", {"position", "radius", {"within", forever}, query_with(key::doubles)},
      "Returns the nearest place where the circle overlaps nothing, or `null` if there is none "
      "[param within] that distance.",
      [](const Index& self, Vec2 position, Length radius, double within, const Options& options) {
        return push_out(self, circle_at(position, radius), within, options);
      });
  type.method(
      "bounce",
      {"position", "radius", "velocity", "until",
       query_with(key::hold_still, restitution_key, max_bounces_key, stop_mask_key, key::doubles)},
      "Flies a shot, which ricochets off solids and stops at a circle. Returns its `position`, "
      "`velocity` and `time`, whether it was `stopped`, and what it `met`, each with a `target`, "
      "`time`, `position` and `normal`.",
      [](const Index& self, Vec2 position, Length radius, Vec2 velocity, Length until,
         const Options& options) {
        return bounce(self, circle_at(position, radius, velocity), until, options);
      });
  type.method(
      "bounce_all",
      {"shots", "until",
       options_with(ignore_key, key::hold_still, restitution_key, max_bounces_key, stop_mask_key)},
      "Does [method bounce] for each shot, with its own filters, and stores its new position and "
      "velocity. Returns packed arrays of slots: all the shots that `stopped`, and side by side "
      "the `hit_shots` that met a circle and the `hit_circles` that they met.",
      [](const Index& self, CircleSet& shots, Length until, const Options& options) {
        return bounce_all(self, shots, until, options);
      });
}

}  // namespace

ClassInfo index_class() {
  Class<Index> type(
      class_name<Index>, "A level's solids and circles, to cast shots at and to slide along.",
      "Add the level once, as with [method add_node], and call [method set_circles] on each tick. "
      "Answers name a target: a dictionary with a `kind`, which is a [enum Carom.Kind], and an "
      "`index`. See [Carom] for vectors and errors.");
  add_solid_methods(type);
  add_circle_methods(type);
  add_queries(type);
  add_moves(type);
  add_duplicate(type);
  return type;
}

}  // namespace carom::godot
