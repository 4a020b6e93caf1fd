// Converts the arguments of a case to the C API's structs, and flattens results to lists of numbers
// so that they can be compared with the case's.
#pragma once

#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "check.h"
#include "json_reader.hpp"

namespace carom::replay {

/// A number, or the C constant that a word stands for.
inline double number_of(const Value& value) {
  static const std::map<std::string_view, std::int32_t> constants{
      {"separate", CAROM_SEPARATE},
      {"touching", CAROM_TOUCHING},
      {"overlapping", CAROM_OVERLAPPING},
      {"report", CAROM_START_REPORT},
      {"if_approaching", CAROM_START_IF_APPROACHING},
      {"skip", CAROM_START_SKIP},
      {"kind.circle", CAROM_KIND_CIRCLE},
      {"kind.wall", CAROM_KIND_WALL},
      {"open", CAROM_BOUNDARY_OPEN},
      {"reflect", CAROM_BOUNDARY_REFLECT},
      {"boundary.wrap", CAROM_BOUNDARY_WRAP},
      {"bounce", CAROM_EVENT_BOUNCE},
      {"enter", CAROM_EVENT_ENTER},
      {"leave", CAROM_EVENT_LEAVE},
      {"type.wrap", CAROM_EVENT_WRAP},
      {"disc", CAROM_PARTY_DISC},
      {"party.wall", CAROM_PARTY_WALL},
      {"side", CAROM_PARTY_SIDE},
      {"reached", CAROM_REACHED},
      {"paused", CAROM_PAUSED},
      {"jammed", CAROM_JAMMED},
      {"type.wall", CAROM_SOLID_WALL},
      {"box", CAROM_SOLID_BOX},
      {"polygon", CAROM_SOLID_POLYGON},
      {"tiles", CAROM_SOLID_TILES},
      {"ring", CAROM_SOLID_RING}};
  if (value.type != Value::Type::text) return value.number;
  auto found = constants.find(value.text);
  // A word that two enumerations share is listed after the name of its field.
  if (found == constants.end()) {
    found = constants.find(std::string(value.key).append(".").append(value.text));
  }
  CHECK(found != constants.end());
  return found->second;
}

/// Sets the field if the object has it.
template <class Field>
void update(Field& field, const Value& value) {
  if (!value.is_null()) field = static_cast<Field>(number_of(value));
}

/// The numbers in a result, in order. A miss has none, and a list begins with its length.
class Numbers {
 public:
  template <class... Values>
  explicit Numbers(const Values&... values) {
    add(values...);
  }

  /// Compares the bits, so that 0 is not -0.
  bool operator==(const Numbers& other) const {
    return std::equal(
        numbers_.begin(), numbers_.end(), other.numbers_.begin(), other.numbers_.end(),
        [](double a, double b) { return a == b && std::signbit(a) == std::signbit(b); });
  }

  template <class... Values>
  void add(const Values&... values) {
    (take(values), ...);
  }

 private:
  template <class Number>
  requires std::is_arithmetic_v<Number>
  void take(Number number) { numbers_.push_back(static_cast<double>(number)); }

  template <class Item>
  void take(std::span<Item> items) {
    take(items.size());
    for (const Item& item : items) take(item);
  }

  void take(const Numbers& more) {
    numbers_.insert(numbers_.end(), more.numbers_.begin(), more.numbers_.end());
  }

  void take(const Value& value) {
    if (value.type == Value::Type::list) {
      if (value.items.empty() || value.items[0].key.empty()) take(value.items.size());
      for (const Value& item : value.items) take(item);
    } else if (!value.is_null()) {
      take(number_of(value));
    }
  }

  void take(const carom_vec2& v) { add(v.x, v.y); }
  void take(const carom_circle& c) { add(c.x, c.y, c.r, c.vx, c.vy); }
  void take(const carom_wall& w) { add(w.x1, w.y1, w.x2, w.y2, w.r); }
  void take(const carom_contact& c) { add(c.relation, c.gap, c.point, c.normal); }
  void take(const carom_crossings& c) { add(std::span(c.points, c.count), c.everywhere); }
  void take(const carom_approach& a) { add(a.relation, a.time, a.gap); }
  void take(const carom_pair& p) { add(p.a, p.b); }
  void take(const carom_pair_hit& h) { add(h.a, h.b, h.time); }
  void take(const carom_pairs& pairs) { add(std::span(pairs.items, pairs.count)); }
  void take(const carom_pair_hits& hits) { add(std::span(hits.items, hits.count)); }
  void take(const carom_target& t) { add(t.kind, t.index); }
  void take(const carom_neighbour& n) { add(n.target, n.gap); }
  void take(const carom_obstacle& o) { add(o.target, o.normal); }
  void take(const carom_slide& s) { add(s.position, std::span(s.met, s.count)); }
  void take(const carom_handle& h) { add(h.index, h.generation); }

  void take(const carom_filter& f) { add(f.layer, f.mask, f.group); }
  void take(const carom_solid_id& id) { add(id.index, id.generation); }
  void take(const carom_solid_part& p) { add(p.solid, p.is_tile, p.column, p.row); }
  void take(const carom_solid_slots& slots) { add(std::span(slots.items, slots.count)); }
  void take(const carom_bounce_hit& h) { add(h.target, h.time, h.position, h.normal); }
  void take(const carom_bounce& b) { add(b.circle, b.time, b.stopped); }

  void take(const carom_separation& s) { add(s.separated, s.iterations); }
  void take(const carom_crowd_contact& c) { add(c.circle, c.other); }

  void take(const carom_encounter& e) { add(e.a, e.b, e.enter, e.exit, e.time, e.gap, e.relation); }
  void take(const carom_encounters& found) { add(std::span(found.items, found.count)); }

  void take(const carom_clearance& c) {
    if (c.found) add(c.a, c.b, c.time, c.gap, c.relation);
  }

  void take(const carom_solid& solid) {
    const auto& [type, wall, box, polygon, tiles, ring] = solid;
    if (type == CAROM_SOLID_WALL) add(type, wall);
    if (type == CAROM_SOLID_BOX) add(type, box.x0, box.y0, box.x1, box.y1);
    if (type == CAROM_SOLID_POLYGON) add(type, std::span(polygon.corners, polygon.count));
    if (type == CAROM_SOLID_RING) add(type, ring.x, ring.y, ring.r);
    if (type != CAROM_SOLID_TILES) return;
    const std::span grid(tiles.grid, std::size_t{tiles.columns} * tiles.rows);
    add(type, tiles.columns, tiles.rows, grid, tiles.size, tiles.origin);
  }

  void take(const carom_solid_slot& s) {
    add(s.solid, s.filter, s.generation, s.enabled, s.first_tile);
  }

  void take(const carom_trajectory& t) {
    add(t.x, t.y, t.r, t.vx, t.vy, t.ax, t.ay, t.growth, t.stop);
  }

  void take(const carom_intercept& i) {
    if (i.found) add(i.time, i.velocity);
  }

  void take(const carom_place& p) {
    if (p.found) add(p.position);
  }

  void take(const carom_interval& i) {
    if (i.found) add(i.enter, i.exit);
  }

  void take(const carom_hit& h) {
    if (h.found) add(h.started_in_contact, h.approaching, h.time, h.exit, h.point, h.normal);
  }

  void take(const carom_cast_hit& h) {
    if (h.target.index != CAROM_NOTHING) add(h.target, h.time);
  }

  void take(const carom_disc& d) {
    add(d.x, d.y, d.r, d.vx, d.vy, d.mass, d.restitution, d.layer, d.mask, d.group, d.sensor);
  }

  void take(const carom_world_options& o) {
    add(o.width, o.height, o.time, o.collapse_time, o.jam_bounces, o.boundary);
  }

  void take(const carom_event& e) {
    add(e.type, e.party, e.time, e.a, e.b, e.point, e.normal, e.impulse);
  }

  void take(const carom_advance& a) {
    add(a.outcome, std::span(a.events, a.count));
    if (a.outcome == CAROM_JAMMED) add(a.jam);
  }

  std::vector<double> numbers_;
};

inline void read(const Value& v, carom_vec2& out) { out = {v["x"].number, v["y"].number}; }

inline void read(const Value& v, carom_circle& out) {
  out = {v["x"].number, v["y"].number, v["r"].number, v["vx"].number, v["vy"].number};
}

inline void read(const Value& v, carom_trajectory& out) {
  out = {v["x"].number,  v["y"].number,  v["r"].number,      v["vx"].number,  v["vy"].number,
         v["ax"].number, v["ay"].number, v["growth"].number, v["stop"].number};
}

inline void read(const Value& v, carom_wall& out) {
  out = {v["x1"].number, v["y1"].number, v["x2"].number, v["y2"].number, v["r"].number};
}

inline void read(const Value& v, std::uint8_t& out) { update(out, v); }
inline void read(const Value& v, double& out) { update(out, v); }

inline void read(const Value& v, carom_box& out) {
  out = {v["x0"].number, v["y0"].number, v["x1"].number, v["y1"].number};
}

inline void read(const Value& v, carom_filter& out) {
  update(out.layer, v["layer"]);
  update(out.mask, v["mask"]);
  update(out.group, v["group"]);
}

inline void read(const Value& v, carom_solid_id& out) {
  update(out.index, v["index"]);
  update(out.generation, v["generation"]);
}

inline void read(const Value& v, carom_target& out) {
  update(out.kind, v["kind"]);
  update(out.index, v["index"]);
}

inline void read(const Value& v, carom_cast_hit& out) {
  read(v["target"], out.target);
  update(out.time, v["time"]);
}

inline void read(const Value& v, carom_handle& out) {
  update(out.index, v["index"]);
  update(out.generation, v["generation"]);
}

inline void read(const Value& v, carom_pair_options& out) {
  OK(carom_pair_defaults(&out, sizeof out));
  update(out.tolerance, v["tolerance"]);
  update(out.start, v["start"]);
}

inline void read(const Value& v, carom_search_options& out) {
  OK(carom_search_defaults(&out, sizeof out));
  update(out.tolerance, v["tolerance"]);
  update(out.start, v["start"]);
  read(v["period"], out.period);
}

inline void read(const Value& v, carom_track_options& out) {
  OK(carom_track_defaults(&out, sizeof out));
  update(out.tolerance, v["tolerance"]);
  update(out.max_gap, v["max_gap"]);
  update(out.hold, v["hold"]);
  update(out.mask, v["mask"]);
}

inline void read(const Value& v, carom_query_options& out) {
  OK(carom_query_defaults(&out, sizeof out));
  update(out.layer, v["layer"]);
  update(out.mask, v["mask"]);
  update(out.group, v["group"]);
  update(out.tolerance, v["tolerance"]);
  update(out.start, v["start"]);
  update(out.wall_start, v["wall_start"]);
  update(out.hold_still, v["hold_still"]);
}

inline void read(const Value& v, carom_bounce_options& out) {
  OK(carom_bounce_defaults(&out, sizeof out));
  update(out.mask, v["mask"]);
  update(out.hold_still, v["hold_still"]);
  update(out.restitution, v["restitution"]);
  update(out.max_bounces, v["max_bounces"]);
  update(out.stop_mask, v["stop_mask"]);
}

inline void read(const Value& v, carom_world_options& out) {
  OK(carom_world_defaults(&out, sizeof out));
  update(out.boundary, v["boundary"]);
  update(out.width, v["width"]);
  update(out.height, v["height"]);
  update(out.time, v["time"]);
}

inline void read(const Value& v, carom_disc& out) {
  OK(carom_disc_defaults(&out, sizeof out));
  update(out.x, v["x"]);
  update(out.y, v["y"]);
  update(out.r, v["r"]);
  update(out.vx, v["vx"]);
  update(out.vy, v["vy"]);
  update(out.mass, v["mass"]);
  update(out.restitution, v["restitution"]);
  update(out.layer, v["layer"]);
  update(out.mask, v["mask"]);
  update(out.group, v["group"]);
  update(out.sensor, v["sensor"]);
}

/// The arrays behind a view of many shapes. The filters are empty if it has none.
template <class Shape>
struct Arrays {
  [[nodiscard]] carom_filters filter_columns() const {
    if (filters[0].empty()) return {};
    const auto column = [&](std::size_t i) {
      return carom_column{filters[i].data(), sizeof(std::uint32_t), CAROM_UINT32};
    };
    return {column(0), column(1), column(2)};
  }

  std::vector<Shape> shapes;
  /// The layers, the masks and the groups.
  std::array<std::vector<std::uint32_t>, 3> filters;
};

template <class Shape>
void read(const Value& list, Arrays<Shape>& out) {
  for (const Value& item : list.items) {
    read(item, out.shapes.emplace_back());
    if (item["layer"].is_null()) continue;
    update(out.filters[0].emplace_back(), item["layer"]);
    update(out.filters[1].emplace_back(), item["mask"]);
    update(out.filters[2].emplace_back(), item["group"]);
  }
}

/// A value of a case, which converts to whichever type the C function takes. The pointers that it
/// gives last as long as it does, which is to the end of the call that it is an argument of.
class Argument {
 public:
  explicit Argument(const Value& value) : value_(value) {}

  /// A number that is left out is a window with no end.
  operator double() const { return value_.is_null() ? CAROM_FOREVER : value_.number; }

  /// A struct that is left out is NULL.
  template <class Struct>
  operator const Struct*() {
    return pointer_to<Struct>(value_);
  }

  /// A list, as an array.
  template <class Item>
  const Item* array() {
    return array_of<Item>(value_);
  }

 private:
  template <class Struct>
  Struct convert(const Value& v) {
    Struct result{};
    fill(v, result);
    return result;
  }

  template <class Struct>
  const Struct* pointer_to(const Value& v) {
    return v.is_null() ? nullptr : &keep(convert<Struct>(v));
  }

  template <class Item>
  const Item* array_of(const Value& list) {
    std::vector<Item> items;
    items.reserve(list.items.size());
    for (const Value& item : list.items) items.push_back(convert<Item>(item));
    return keep(std::move(items)).data();
  }

  /// The overloads below are for the structs that point to other memory.
  template <class Struct>
  static void fill(const Value& v, Struct& out) {
    read(v, out);
  }

  void fill(const Value& v, carom_circles& out) {
    const auto& arrays = keep(convert<Arrays<carom_circle>>(v));
    out = carom_view_circles(arrays.shapes.data(), arrays.shapes.size());
    out.filters = arrays.filter_columns();
  }

  void fill(const Value& v, carom_walls& out) {
    const auto& arrays = keep(convert<Arrays<carom_wall>>(v));
    out = {arrays.shapes.size(), arrays.shapes.data(), arrays.filter_columns()};
  }

  void fill(const Value& v, carom_trajectories& out) {
    const auto& arrays = keep(convert<Arrays<carom_trajectory>>(v));
    out = {arrays.shapes.size(), arrays.shapes.data(), arrays.filter_columns()};
  }

  void fill(const Value& v, carom_tracks& out) {
    const auto column = [&](const char* field, auto zero, carom_column_type type) {
      std::vector<decltype(zero)> values;
      for (const Value& row : v.items) update(values.emplace_back(), row[field]);
      return carom_column{this->keep(std::move(values)).data(), sizeof zero, type};
    };
    const auto doubles = [&](const char* field) { return column(field, 0.0, CAROM_DOUBLE); };
    const carom_column ids = column("id", std::uint32_t{0}, CAROM_UINT32);
    out = {v.items.size(), ids, doubles("t"), doubles("x"), doubles("y"), doubles("r")};
  }

  /// It fills every shape from whatever fields there are, since only that of the type may be read.
  void fill(const Value& v, carom_solid& out) {
    update(out.type, v["type"]);
    read(v, out.wall);
    read(v, out.box);
    out.polygon = {v["corners"].items.size(), array_of<carom_vec2>(v["corners"])};
    update(out.tiles.columns, v["columns"]);
    update(out.tiles.rows, v["rows"]);
    out.tiles.grid = array_of<std::uint8_t>(v["grid"]);
    update(out.tiles.size, v["size"]);
    read(v["origin"], out.tiles.origin);
    out.ring = {v["x"].number, v["y"].number, v["r"].number};
  }

  void fill(const Value& v, carom_solid_slot& out) {
    fill(v["solid"], out.solid);
    read(v["filter"], out.filter);
    update(out.generation, v["generation"]);
    update(out.enabled, v["enabled"]);
    update(out.first_tile, v["first_tile"]);
  }

  void fill(const Value& v, carom_crowd_options& out) {
    OK(carom_crowd_defaults(&out, sizeof out));
    out.mass = {array_of<double>(v["mass"]), sizeof(double), CAROM_DOUBLE};
    update(out.passes, v["passes"]);
    update(out.skin, v["skin"]);
  }

  void fill(const Value& v, carom_separate_options& out) {
    OK(carom_separate_defaults(&out, sizeof out));
    update(out.gap, v["gap"]);
    update(out.max_iterations, v["max_iterations"]);
    out.inside = pointer_to<carom_box>(v["inside"]);
    out.inside_circle = pointer_to<carom_circle>(v["inside_circle"]);
  }

  void fill(const Value& v, carom_solid_slots& out) {
    out = {v.items.size(), array_of<carom_solid_slot>(v)};
  }

  template <class T>
  const T& keep(T value) {
    const auto kept = std::make_shared<T>(std::move(value));
    kept_.push_back(kept);
    return *kept;
  }

  const Value& value_;
  std::vector<std::shared_ptr<void>> kept_;
};

}  // namespace carom::replay
