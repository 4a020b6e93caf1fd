// Prints Carom's values as JSON, for the cases that the bindings replay. Fields and enumerators
// have their C++ names. A result's fields are in the order of the C struct, which the C replay
// relies on.
#pragma once

#include <array>
#include <carom/carom.hpp>
#include <cmath>
#include <cstdio>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace carom::corpus {

struct Json {
  std::string text;

  Json() = default;
  Json(bool yes) : text(yes ? "true" : "false") {}
  Json(const char* word) : text('"' + std::string(word) + '"') {}
  Json(std::uint32_t number) : text(std::to_string(number)) {}
  Json(std::byte byte) : Json(static_cast<std::uint32_t>(byte)) {}

  /// It reads back to the same bits: 1e999 as infinity, and -0.0 with its sign.
  Json(double number) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.17g", number);
    text = std::isinf(number) ? (number < 0 ? "-1e999" : "1e999") : digits.data();
    if (text.find_first_of(".e") == std::string::npos) text += ".0";
  }

  template <class T>
  Json(const T& value) : Json(to_json(value)) {}

  template <class T>
  Json(const std::optional<T>& value) : text(value ? Json(*value).text : "null") {}

  template <class T>
  Json(const std::vector<T>& items) : text("[") {
    for (const T& item : items) text.append(text.size() > 1 ? "," : "").append(Json(item).text);
    text += ']';
  }
};

inline Json object(std::initializer_list<std::pair<const char*, Json>> fields) {
  Json json;
  for (const auto& [name, value] : fields) {
    json.text += (json.text.empty() ? "{" : ",") + Json(name).text + ':' + value.text;
  }
  json.text += '}';
  return json;
}

/// One object with the fields of both.
inline Json joined(Json first, const Json& second) {
  first.text.back() = ',';
  first.text += second.text.substr(1);
  return first;
}

template <class Enum>
Json word(Enum value, std::initializer_list<const char*> words) {
  return words.begin()[static_cast<std::size_t>(value)];
}

}  // namespace carom::corpus

// These are in the namespace of their types, where argument-dependent lookup finds them.
namespace carom {

using corpus::joined;
using corpus::Json;
using corpus::object;
using corpus::word;

inline Json to_json(Relation r) { return word(r, {"separate", "touching", "overlapping"}); }
inline Json to_json(Start s) { return word(s, {"report", "if_approaching", "skip"}); }
inline Json to_json(Boundary b) { return word(b, {"open", "reflect", "wrap"}); }
inline Json to_json(Vec2 v) { return object({{"x", v.x}, {"y", v.y}}); }
inline Json to_json(Interval i) { return object({{"enter", i.enter}, {"exit", i.exit}}); }
inline Json to_json(Pair p) { return object({{"a", p.a}, {"b", p.b}}); }
inline Json to_json(PairHit p) { return object({{"a", p.a}, {"b", p.b}, {"time", p.time}}); }
inline Json to_json(Handle h) { return object({{"index", h.index}, {"generation", h.generation}}); }

inline Json to_json(const MovingCircle& c) {
  return object({{"x", c.x}, {"y", c.y}, {"r", c.r}, {"vx", c.vx}, {"vy", c.vy}});
}

inline Json to_json(const Trajectory& t) {
  return joined(MovingCircle{t.x, t.y, t.r, t.vx, t.vy},
                object({{"ax", t.ax}, {"ay", t.ay}, {"growth", t.growth}, {"stop", t.stop}}));
}

inline Json to_json(const Intercept& i) {
  return object({{"time", i.time}, {"velocity", i.velocity}});
}

inline Json to_json(const Wall& w) {
  return object({{"x1", w.x1}, {"y1", w.y1}, {"x2", w.x2}, {"y2", w.y2}, {"r", w.r}});
}

inline Json to_json(Filter f) {
  return object({{"layer", f.layer}, {"mask", f.mask}, {"group", f.group}});
}

inline Json to_json(const Circle& c) { return object({{"x", c.x}, {"y", c.y}, {"r", c.r}}); }
inline Json to_json(const Ring& r) { return Circle{r.x, r.y, r.r}; }
inline Json to_json(const Polygon& p) { return object({{"corners", p.corners}}); }

inline Json to_json(const Box& b) {
  return object({{"x0", b.x0}, {"y0", b.y0}, {"x1", b.x1}, {"y1", b.y1}});
}

inline Json to_json(const Tiles& t) {
  const std::vector<std::uint32_t> grid(t.grid.begin(), t.grid.end());
  return object({{"columns", t.columns},
                 {"rows", t.rows},
                 {"grid", grid},
                 {"size", t.size},
                 {"origin", t.origin}});
}

/// The shape's own fields, after its `type`.
inline Json to_json(const Solid& s) {
  const Json type = word(s.index(), {"wall", "box", "polygon", "tiles", "ring"});
  return joined(object({{"type", type}}), std::visit([](const auto& x) { return Json(x); }, s));
}

inline Json to_json(SolidId id) { return Handle{id.index, id.generation}; }

inline Json to_json(SolidPart p) {
  return object({{"solid", p.solid}, {"is_tile", p.is_tile}, {"column", p.column}, {"row", p.row}});
}

inline Json to_json(const SolidSlot& s) {
  return object({{"solid", s.solid},
                 {"filter", s.filter},
                 {"generation", s.generation},
                 {"enabled", s.enabled},
                 {"first_tile", s.first_tile}});
}

/// A list of shapes, each of which has its filters as three more fields.
template <class Shape>
Json to_json(const ShapeList<Shape>& list) {
  std::vector<Json> items;
  items.reserve(list.shapes.size());
  for (std::size_t i = 0; i < list.shapes.size(); ++i) {
    items.push_back(joined(list.shapes[i], Filter{list.layers[i], list.masks[i], list.groups[i]}));
  }
  return items;
}

inline Json to_json(const WorldOptions& o) {
  return object({{"width", o.width},
                 {"height", o.height},
                 {"time", o.time},
                 {"collapse_time", o.collapse_time},
                 {"jam_bounces", o.jam_bounces},
                 {"boundary", o.boundary}});
}

inline Json to_json(const Contact& c) {
  return object(
      {{"relation", c.relation}, {"gap", c.gap}, {"point", c.point}, {"normal", c.normal}});
}

inline Json to_json(const Crossings& c) {
  const std::vector<Vec2> points(c.points.begin(), c.points.begin() + c.count);
  return object({{"points", points}, {"everywhere", c.everywhere}});
}

inline Json to_json(const Hit& h) {
  return object({{"started_in_contact", h.started_in_contact},
                 {"approaching", h.approaching},
                 {"time", h.time},
                 {"exit", h.exit},
                 {"point", h.point},
                 {"normal", h.normal}});
}

inline Json to_json(const Approach& a) {
  return object({{"relation", a.relation}, {"time", a.time}, {"gap", a.gap}});
}

inline Json to_json(Target t) {
  return object({{"kind", word(t.kind, {"circle", "wall"})}, {"index", t.index}});
}

inline Json to_json(CastHit h) { return object({{"target", h.target}, {"time", h.time}}); }
inline Json to_json(Neighbour n) { return object({{"target", n.target}, {"gap", n.gap}}); }
inline Json to_json(Obstacle o) { return object({{"target", o.target}, {"normal", o.normal}}); }

inline Json to_json(const Slide& s) {
  const std::vector<Obstacle> met(s.met.data(), s.met.data() + s.count);
  return object({{"position", s.position}, {"met", met}});
}

inline Json to_json(const BounceHit& h) {
  return object(
      {{"target", h.target}, {"time", h.time}, {"position", h.position}, {"normal", h.normal}});
}

inline Json to_json(const Bounce& b) {
  return object({{"circle", b.circle}, {"time", b.time}, {"stopped", b.stopped}, {"met", b.met}});
}

inline Json to_json(CrowdContact c) { return object({{"circle", c.circle}, {"other", c.other}}); }

inline Json to_json(const Separation& s) {
  return object(
      {{"positions", s.positions}, {"separated", s.separated}, {"iterations", s.iterations}});
}

inline Json to_json(const Encounter& e) {
  return object({{"a", e.a},
                 {"b", e.b},
                 {"enter", e.enter},
                 {"exit", e.exit},
                 {"time", e.time},
                 {"gap", e.gap},
                 {"relation", e.relation}});
}

inline Json to_json(const Clearance& c) {
  return object(
      {{"a", c.a}, {"b", c.b}, {"time", c.time}, {"gap", c.gap}, {"relation", c.relation}});
}

inline Json to_json(const Disc& d) {
  return object({{"x", d.x},
                 {"y", d.y},
                 {"r", d.r},
                 {"vx", d.vx},
                 {"vy", d.vy},
                 {"mass", d.mass},
                 {"restitution", d.restitution},
                 {"layer", d.layer},
                 {"mask", d.mask},
                 {"group", d.group},
                 {"sensor", d.sensor}});
}

inline Json to_json(const Event& e) {
  return object({{"type", word(e.type, {"bounce", "enter", "leave", "wrap"})},
                 {"party", word(e.party, {"disc", "wall", "side"})},
                 {"time", e.time},
                 {"a", e.a},
                 {"b", e.b},
                 {"point", e.point},
                 {"normal", e.normal},
                 {"impulse", e.impulse}});
}

inline Json to_json(const Advance& a) {
  return object({{"status", word(a.status, {"reached", "paused", "jammed"})},
                 {"events", a.events},
                 {"jam", a.jam}});
}

}  // namespace carom
