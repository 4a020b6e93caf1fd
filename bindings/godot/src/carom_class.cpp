// Carom: the pair calls, the searches and the constants.
#include <carom/periodic.hpp>
#include <carom/search.hpp>
#include <carom/version.hpp>

#include "circle_set.hpp"
#include "keys.hpp"
#include "results.hpp"

namespace carom::godot {
namespace {

PairOptions pair_options(const Options& options) { return {options.get("tolerance", Length{})}; }

HitOptions hit_options(const Options& options) {
  return {pair_options(options).tolerance, options.get("start", Start::report)};
}

SearchOptions search_options(const Options& options) {
  SearchOptions search;
  options.take("tolerance", search.tolerance);
  options.take("start", search.start);
  options.take("period", search.period);
  search.threads = options.get("threads", std::uint32_t{1});
  search.max_pairs = options.get("max_pairs", static_cast<std::uint32_t>(search.max_pairs));
  return search;
}

template <class Found>
Dictionary pair_columns(const std::vector<Found>& pairs) {
  Dictionary result{{"a", column<std::int32_t>(pairs, [](Found pair) { return pair.a; })},
                    {"b", column<std::int32_t>(pairs, [](Found pair) { return pair.b; })}};
  if constexpr (std::is_same_v<Found, PairHit>)
    result.set("time", column<double>(pairs, [](Found pair) { return pair.time; }));
  return result;
}

void add_resting_pairs(Class<void>& type) {
  type.static_method("collides", {"a", "a_radius", "b", "b_radius", options_with(key::tolerance)},
                     "Returns whether the circles at [param a] and [param b] touch or overlap.",
                     [](Vec2 a, Length ra, Vec2 b, Length rb, const Options& options) {
                       return collides(circle_at(a, ra), circle_at(b, rb), pair_options(options));
                     });
  type.static_method("relation", {"a", "a_radius", "b", "b_radius", options_with(key::tolerance)},
                     "Returns whether the circles are separate, touching or overlapping.",
                     [](Vec2 a, Length ra, Vec2 b, Length rb, const Options& options) {
                       return relation(circle_at(a, ra), circle_at(b, rb), pair_options(options));
                     });
  type.static_method(
      "contact",
      {"a", "a_radius", "b", "b_radius", options_with(key::tolerance, key::period, key::doubles)},
      "Returns the `relation`, the `gap`, which is negative for an overlap, the `point` in its "
      "middle, and the `normal` from a to b.",
      [](Vec2 a, Length ra, Vec2 b, Length rb, const Options& options) {
        const auto period = options.find("period");
        const Contact found =
            period ? periodic::contact(circle_at(a, ra), circle_at(b, rb), read<Vec2>(*period),
                                       pair_options(options))
                   : contact(circle_at(a, ra), circle_at(b, rb), pair_options(options));
        return Dictionary{{"relation", found.relation},
                          {"gap", found.gap},
                          {"point", options.vector(found.point)},
                          {"normal", options.vector(found.normal)}};
      });
  type.static_method(
      "contains", {"outer", "outer_radius", "inner", "inner_radius", options_with(key::tolerance)},
      "Returns whether no part of the inner circle is outside the outer one.",
      [](Vec2 a, Length ra, Vec2 b, Length rb, const Options& options) {
        return contains(circle_at(a, ra), circle_at(b, rb), pair_options(options));
      });
  type.static_method(
      "crossings", {"a", "a_radius", "b", "b_radius", options_with(key::tolerance, key::doubles)},
      "Returns the 0, 1 or 2 `points` where the outlines meet, and `everywhere`, which is `true` "
      "if they are the same circle.",
      [](Vec2 a, Length ra, Vec2 b, Length rb, const Options& options) {
        const Crossings found =
            crossings(circle_at(a, ra), circle_at(b, rb), pair_options(options));
        return Dictionary{{"points", options.vectors(std::span(found.points).first(found.count))},
                          {"everywhere", found.everywhere}};
      });
}

void add_moving_pairs(Class<void>& type) {
  type.static_method("first_hit",
                     {"a",
                      "a_radius",
                      "a_velocity",
                      "b",
                      "b_radius",
                      "b_velocity",
                      {"until", forever},
                      options_with(key::tolerance, key::start, key::period, key::doubles)},
                     "Returns the first contact from time 0 to [param until], or an empty "
                     "dictionary. It has the `time`, the `exit` at which they part, the `point`, "
                     "the `normal` from a to b, `started_in_contact` and `approaching`.",
                     [](Vec2 a, Length ra, Vec2 va, Vec2 b, Length rb, Vec2 vb, double until,
                        const Options& options) {
                       const MovingCircle first = circle_at(a, ra, va);
                       const MovingCircle second = circle_at(b, rb, vb);
                       const auto period = options.find("period");
                       return to_godot(period
                                           ? periodic::first_hit(first, second, read<Vec2>(*period),
                                                                 until, hit_options(options))
                                           : first_hit(first, second, until, hit_options(options)),
                                       options);
                     });
  type.static_method(
      "contact_times",
      {"a", "a_radius", "a_velocity", "b", "b_radius", "b_velocity", options_with(key::tolerance)},
      "Returns the times at which the circles `enter` and `exit` contact, past or future, or an "
      "empty dictionary.",
      [](Vec2 a, Length ra, Vec2 va, Vec2 b, Length rb, Vec2 vb, const Options& options) {
        const auto times =
            contact_times(circle_at(a, ra, va), circle_at(b, rb, vb), pair_options(options));
        return times ? Dictionary{{"enter", times->enter}, {"exit", times->exit}} : Dictionary();
      });
  type.static_method(
      "closest_approach",
      {"a",
       "a_radius",
       "a_velocity",
       "b",
       "b_radius",
       "b_velocity",
       {"until", forever},
       options_with(key::tolerance)},
      "Returns the `time`, the `gap` and the `relation` where the circles come closest, passing "
      "through each other if they meet.",
      [](Vec2 a, Length ra, Vec2 va, Vec2 b, Length rb, Vec2 vb, double until,
         const Options& options) {
        const Approach found = closest_approach(circle_at(a, ra, va), circle_at(b, rb, vb), until,
                                                pair_options(options));
        return Dictionary{{"time", found.time}, {"gap", found.gap}, {"relation", found.relation}};
      });
}

void add_searches(Class<void>& type) {
  const Key threads{"threads",
                    "how many may work at once, or 0 for one on each core. The default is 1."};
  const Parameter resting = options_with(key::tolerance, key::period, threads, key::max_pairs);
  const Parameter moving =
      options_with(key::tolerance, key::start, key::period, threads, key::max_pairs);
  type.static_method(
      "find_collisions", {"circles", resting},
      "Returns every pair that collides now, as the slots `a` and `b`, each a [PackedInt32Array]. "
      "They are in order, with a below b.",
      [](const CircleSet& circles, const Options& options) {
        return pair_columns(find_collisions(circles.view(), search_options(options)));
      });
  type.static_method(
      "find_collisions_between", {"first", "second", resting},
      "As [method find_collisions], with `a` in [param first] and `b` in [param second].",
      [](const CircleSet& first, const CircleSet& second, const Options& options) {
        return pair_columns(
            find_collisions_between(first.view(), second.view(), search_options(options)));
      });
  type.static_method(
      "find_hits", {"circles", "until", moving},
      "Returns every pair that collides by [param until], as the packed arrays `a`, `b` and "
      "`time`, in order of time. Circles pass through each other.",
      [](const CircleSet& circles, double until, const Options& options) {
        return pair_columns(find_hits(circles.view(), until, search_options(options)));
      });
  type.static_method(
      "find_hits_between", {"first", "second", "until", moving},
      "As [method find_hits], with `a` in [param first] and `b` in [param second].",
      [](const CircleSet& first, const CircleSet& second, double until, const Options& options) {
        return pair_columns(
            find_hits_between(first.view(), second.view(), until, search_options(options)));
      });
}

template <class Enum>
Constant constant(const char* enumeration, const char* name, Enum value, const char* help) {
  return {enumeration, name, help, static_cast<std::int64_t>(value)};
}

std::vector<Constant> constants() {
  return {
      constant("Relation", "RELATION_SEPARATE", Relation::separate, "There is a gap."),
      constant("Relation", "RELATION_TOUCHING", Relation::touching,
               "The gap is 0, or within the tolerance of it."),
      constant("Relation", "RELATION_OVERLAPPING", Relation::overlapping, "The gap is negative."),
      constant("Start", "START_REPORT", Start::report,
               "Contact at time 0 is a hit. This is the default."),
      constant("Start", "START_IF_APPROACHING", Start::if_approaching,
               "Contact at time 0 is a hit if they are getting closer."),
      constant("Start", "START_SKIP", Start::skip, "Contact at time 0 is no hit."),
      constant("Kind", "KIND_CIRCLE", Kind::circle,
               "The target is a circle, and its index is its slot."),
      constant("Kind", "KIND_WALL", Kind::wall, "The target is a wall, a solid or a tile."),
      constant("Boundary", "BOUNDARY_OPEN", Boundary::open, "The world has no sides."),
      constant("Boundary", "BOUNDARY_REFLECT", Boundary::reflect, "Discs bounce off the sides."),
      constant("Boundary", "BOUNDARY_WRAP", Boundary::wrap,
               "Discs that leave by one side come in at the opposite one."),
      constant("EventType", "EVENT_BOUNCE", EventType::bounce, "A disc bounces."),
      constant("EventType", "EVENT_ENTER", EventType::enter,
               "A sensor and a disc begin to collide."),
      constant("EventType", "EVENT_LEAVE", EventType::leave, "A sensor and a disc part."),
      constant("EventType", "EVENT_WRAP", EventType::wrap,
               "A disc crosses a side of a world that wraps."),
      constant("Party", "PARTY_DISC", Party::disc,
               "The other party is a disc, named by its handle."),
      constant("Party", "PARTY_WALL", Party::wall,
               "The other party is a wall, a solid or a tile, named by its index as a target."),
      constant("Party", "PARTY_SIDE", Party::side,
               "The other party is a side: 0 for x = 0, 1 for x = width, 2 for y = 0 and 3 for y = "
               "height."),
      constant("Status", "STATUS_REACHED", Status::reached, "The world has reached the time."),
      constant("Status", "STATUS_PAUSED", Status::paused, "The world stopped at `max_events`."),
      constant("Status", "STATUS_JAMMED", Status::jammed,
               "A disc is being crushed, and its bounces would have no end.")};
}

}  // namespace

ClassInfo carom_class() {
  Class<void> type("Carom", "Exact collisions between circles: one pair, or all pairs among many.",
                   "In every Carom class, a position or a velocity is a [Vector2], or for 64 bits "
                   "a [PackedFloat64Array] of x and y. "
                   "Bad input pushes an error, changes nothing, and returns an empty value, "
                   "`false`, 0, `null`, or -1 for an id.\n"
                   "See [CaromCircles] for many circles, [CaromIndex] for a level, [CaromCrowd] "
                   "for a horde, and [CaromWorld] for discs that bounce.");
  type.constants = constants();
  type.static_method("version", {},
                     "Returns Carom's version. Peers must run the same one to stay in step.",
                     [] { return std::string(version()); });
  add_resting_pairs(type);
  add_moving_pairs(type);
  add_searches(type);
  return type;
}

}  // namespace carom::godot
