// Builds the named tuples of `carom._values` by position, from Carom's results.
#include "results.hpp"

#include <array>
#include <variant>

#include "types.hpp"

namespace carom::python {
namespace {

/// `tuple.__new__(type, fields)`, which skips a named tuple's constructor, written in Python.
template <class... Fields>
nb::object named_tuple(nb::handle type, const Fields&... fields) {
  const nb::tuple arguments = nb::make_tuple(nb::make_tuple(fields...));
  return take(
      PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject*>(type.ptr()), arguments.ptr(), nullptr));
}

template <class Enum, std::size_t Count>
nb::object name_of(Enum value, const std::array<const char*, Count>& names) {
  return take(PyUnicode_InternFromString(names.at(static_cast<std::size_t>(value))));
}

nb::object party_name(Party party) { return name_of(party, std::array{"disc", "wall", "side"}); }

/// A wall or a side is given by its number, since as a Handle it would name some disc.
nb::object handle_or_number(Party party, Handle handle) {
  return party == Party::disc ? to_python(handle) : nb::int_(handle.index);
}

template <class Shape>
nb::tuple filter_rows(const ShapeList<Shape>& list) {
  return nb::make_tuple(copy_to_rows(list.layers), copy_to_rows(list.masks),
                        copy_to_rows(list.groups));
}

nb::object solid_to_python(const Solid& solid) {
  if (const auto* box = std::get_if<Box>(&solid))
    return named_tuple(types.box, box->x0, box->y0, box->x1, box->y1);
  if (const auto* ring = std::get_if<Ring>(&solid))
    return named_tuple(types.ring, ring->x, ring->y, ring->r);
  if (const auto* polygon = std::get_if<Polygon>(&solid))
    return types.polygon(to_list(polygon->corners));
  if (const auto* tiles = std::get_if<Tiles>(&solid)) {
    const nb::object to_tiles = nb::module_::import_("carom._solids").attr("to_tiles");
    return to_tiles(copy_to_rows(tiles->grid), tiles->columns, tiles->size,
                    to_python(tiles->origin));
  }
  return to_python(std::get<Wall>(solid));
}

}  // namespace

nb::object to_python(Vec2 vector) { return named_tuple(types.vec2, vector.x, vector.y); }

nb::object to_python(const MovingCircle& circle) {
  return named_tuple(types.moving_circle, circle.x, circle.y, circle.r, circle.vx, circle.vy);
}

nb::object to_python(const Trajectory& path) {
  return named_tuple(types.trajectory, path.x, path.y, path.r, path.vx, path.vy, path.ax, path.ay,
                     path.growth, path.stop);
}

nb::object to_python(const Wall& wall) {
  return named_tuple(types.wall, wall.x1, wall.y1, wall.x2, wall.y2, wall.r);
}

nb::object to_python(Relation relation) {
  return nb::borrow(types.relations.at(static_cast<std::size_t>(relation)));
}

nb::object to_python(const Contact& contact) {
  return named_tuple(types.contact, to_python(contact.relation), contact.gap,
                     to_python(contact.point), to_python(contact.normal));
}

nb::object to_python(const Crossings& crossings) {
  const nb::tuple points(to_list(std::span(crossings.points).first(crossings.count)));
  return named_tuple(types.crossings, points, crossings.everywhere);
}

nb::object to_python(const Interval& interval) {
  return named_tuple(types.interval, interval.enter, interval.exit);
}

nb::object to_python(const Hit& hit) {
  return named_tuple(types.hit, hit.time, hit.exit, to_python(hit.point), to_python(hit.normal),
                     hit.started_in_contact, hit.approaching);
}

nb::object to_python(const Approach& approach) {
  return named_tuple(types.approach, approach.time, approach.gap, to_python(approach.relation));
}

nb::object to_python(const Intercept& aim) {
  return named_tuple(types.intercept, aim.time, to_python(aim.velocity));
}

nb::object to_python(Target target) {
  return named_tuple(types.target, types.kinds.at(static_cast<std::size_t>(target.kind)),
                     target.index);
}

nb::object to_python(const CastHit& hit) {
  return named_tuple(types.cast_hit, to_python(hit.target), hit.time);
}

nb::object to_python(const Neighbour& neighbour) {
  return named_tuple(types.neighbour, to_python(neighbour.target), neighbour.gap);
}

nb::object to_python(const Obstacle& obstacle) {
  return named_tuple(types.obstacle, to_python(obstacle.target), to_python(obstacle.normal));
}

nb::object to_python(const Slide& slide) {
  const nb::tuple met(to_list(std::span(slide.met).first(slide.count)));
  return named_tuple(types.slide, to_python(slide.position), met);
}

nb::object to_python(const BounceHit& hit) {
  return named_tuple(types.bounce_hit, to_python(hit.target), hit.time, to_python(hit.position),
                     to_python(hit.normal));
}

nb::object to_python(const Bounce& bounce) {
  const nb::tuple met(to_list(bounce.met));
  return named_tuple(types.bounce, to_python(bounce.circle), bounce.time, bounce.stopped, met);
}

nb::object to_python(SolidId id) { return named_tuple(types.solid_id, id.index, id.generation); }

nb::object to_python(const SolidPart& part) {
  return named_tuple(types.solid_part, to_python(part.solid), part.is_tile, part.column, part.row);
}

nb::object to_python(const SolidSlot& slot) {
  const nb::object solid = slot.solid ? solid_to_python(*slot.solid) : nb::none();
  return named_tuple(types.solid_slot, solid, slot.filter.layer, slot.filter.mask,
                     slot.filter.group, slot.generation, slot.enabled, slot.first_tile);
}

nb::object to_python(const Disc& disc) {
  return named_tuple(types.disc, disc.x, disc.y, disc.r, disc.vx, disc.vy, disc.mass,
                     disc.restitution, disc.layer, disc.mask, disc.group, disc.sensor);
}

nb::object to_python(Handle handle) {
  return named_tuple(types.handle, handle.index, handle.generation);
}

nb::object to_python(const Event& event) {
  return named_tuple(types.event,
                     name_of(event.type, std::array{"bounce", "enter", "leave", "wrap"}),
                     party_name(event.party), event.time, to_python(event.a),
                     handle_or_number(event.party, event.b), to_python(event.point),
                     to_python(event.normal), event.impulse);
}

nb::object to_python(Status status) {
  return name_of(status, std::array{"reached", "paused", "jammed"});
}

nb::object to_python(const DiscMotion& motion) {
  return named_tuple(types.disc_motion, to_python(motion.acceleration), motion.deceleration,
                     motion.growth, to_python(motion.unwrapped), motion.asleep);
}

nb::object to_python(const WorldTotals& totals) {
  return named_tuple(types.world_totals, totals.bounces, totals.slow_bounces, totals.virial,
                     totals.wall_impulse);
}

nb::object to_python(const WorldTarget& target) {
  return named_tuple(types.world_target, party_name(target.party),
                     handle_or_number(target.party, target.handle));
}

nb::object to_python(const WorldHit& hit) {
  return named_tuple(types.world_hit, to_python(hit.target), hit.time, to_python(hit.point),
                     to_python(hit.normal));
}

nb::dict to_python(const WorldOptions& options) {
  nb::dict keywords;
  keywords["boundary"] = name_of(options.boundary, std::array{"open", "reflect", "wrap"});
  keywords["width"] = options.width;
  keywords["height"] = options.height;
  keywords["time"] = options.time;
  keywords["collapse_time"] = options.collapse_time;
  keywords["jam_bounces"] = options.jam_bounces;
  keywords["gravity"] = to_python(options.gravity);
  keywords["friction"] = options.friction;
  keywords["rest_speed"] = options.rest_speed;
  keywords["stop_pushers"] = options.stop_pushers;
  keywords["leave_on_remove"] = options.leave_on_remove;
  keywords["save_totals"] = options.save_totals;
  return keywords;
}

nb::tuple to_python(const ShapeList<MovingCircle>& circles) {
  return nb::make_tuple(copy_to_rows(circles.shapes), filter_rows(circles));
}

nb::tuple to_python(const ShapeList<Wall>& walls) {
  return nb::make_tuple(to_list(walls.shapes), filter_rows(walls));
}

}  // namespace carom::python
