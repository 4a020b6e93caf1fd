#include "crowd/wall_constraints.hpp"

#include <algorithm>

#include "index/queries/slide.hpp"
#include "index/traversal/packet.hpp"
#include "index/traversal/traversal.hpp"
#include "pair/answers.hpp"
#include "pair/ring.hpp"
#include "support/sort.hpp"

namespace carom::crowd {
namespace {

/// A wall counts if its gap is within this. The traversal is asked for the whole reach, which is
/// more by far than the error of a gap. So which walls count never depends on the shape of the BVH.
double wall_margin(const Body& body) { return (body.reach - body.radius) * (1 - 0x1p-20); }

struct Separation {
  double gap;
  /// From the circle to the primitive.
  Point normal;
};

Separation separation_of(const Circle& circle, const index::Primitive& primitive) {
  if (primitive.form != index::Primitive::Form::ring) {
    const Contact contact = pair::wall_contact(circle, primitive.wall, 0);
    return {contact.gap, {contact.normal.x, contact.normal.y}};
  }
  const Ring ring = index::ring_of(primitive.wall);
  const Contact of_centre = pair::contact({circle.x, circle.y}, pair::disc_of(ring), 0);
  return {pair::ring_gap(circle, ring),
          Point{of_centre.normal.x, of_centre.normal.y} * (of_centre.gap < 0 ? -1.0 : 1.0)};
}

/// Whether it is the edge of a solid, seen from behind. That must not keep a circle inside.
bool faces_away(const index::Primitive& primitive, Point normal) {
  const Wall& edge = primitive.wall;
  const Point way{edge.x2 / 4 - edge.x1 / 4, edge.y2 / 4 - edge.y1 / 4};
  return primitive.form == index::Primitive::Form::edge && !(cross(way, normal) > 0);
}

}  // namespace

void WallConstraints::add_constraint(std::uint32_t circle, const Bodies& bodies,
                                     const index::Primitive& primitive) {
  const Body& body = bodies.all[circle];
  const auto [gap, normal] = separation_of({body.centre.x, body.centre.y, body.radius}, primitive);
  if (gap > wall_margin(body)) return;
  clearances_[circle] = math::min(clearances_[circle], gap);
  if (faces_away(primitive, normal)) return;

  // A circle within the skin may stay there, since a corridor may leave it no choice.
  const double skin = skin_ * body.radius;
  const double room = gap < 0 ? gap - skin : math::max(gap - skin, 0.0);
  const double per_unit = bodies.per_unit;
  const double lack =
      shortfall(room * per_unit, dot(body.move, normal) * per_unit, 2 * (body.reach * per_unit));
  constraints_.push_back(
      {{circle, primitive.id.owner.index, primitive.id.part, 0},
       index::target_at(contents_->level, primitive, {body.centre.x, body.centre.y}),
       {static_cast<float>(normal.x), static_cast<float>(normal.y)},
       static_cast<float>(lack)});
}

void WallConstraints::find_constraints(const Bodies& bodies) {
  const input::View& circles = *circles_;
  const index::Bvhs bvhs = contents_->level.bvhs();
  index::Packet packet{};
  std::uint32_t slots[index::Packet::capacity];
  bool diverged[index::Packet::capacity];
  const auto offer = [&](std::size_t i, Target candidate) {
    const index::QueryFilter filter{input::filter_of(circles, slots[i]), {}};
    const MovingCircle reach{packet.shots.x[i], packet.shots.y[i], packet.shots.r[i]};
    const index::Level::Item& item = contents_->level.items()[candidate.index];
    if (!filter.passes(candidate, item.filter)) return;
    index::each_primitive_near(
        {contents_->level, candidate.index, filter}, reach, 0,
        [&](const index::Primitive& primitive) { add_constraint(slots[i], bodies, primitive); });
  };

  for (std::uint32_t next = 0; next < circles.size;) {
    std::size_t count = 0;
    for (; next < circles.size && count < index::Packet::capacity; ++next) {
      const Body& body = bodies.all[next];
      clearances_[next] = wall_margin(body);
      slots[count] = next;
      packet.shots.x[count] = body.centre.x;
      packet.shots.y[count] = body.centre.y;
      packet.shots.r[count] = body.reach;
      packet.masks[count] = circles.mask[next];
      count += circles.layer[next] != 0 ? 1 : 0;
    }
    packet.count = count;
    index::traverse_packet(bvhs, packet, diverged, offer);
    for (std::size_t i = 0; i < count; ++i) {
      if (!diverged[i]) continue;
      index::traverse_overlaps(bvhs, packet.shots.still(i), 0, packet.masks[i],
                               [&](Target candidate) { offer(i, candidate); });
    }
  }
}

void WallConstraints::build(const index::Contents& contents, const input::View& circles,
                            const Bodies& bodies, double skin, const Snapshot& last) {
  contents_ = &contents;
  circles_ = &circles;
  skin_ = skin;
  constraints_.clear();
  contacts_.clear();
  resize_with_slack(clearances_, circles.size);
  find_constraints(bodies);

  compact_sort(constraints_.begin(), constraints_.end(),
               [](const Constraint& a, const Constraint& b) { return a.state.precedes(b.state); });
  auto old = last.wall_pushes.begin();
  for (Constraint& constraint : constraints_) {
    while (old != last.wall_pushes.end() && old->precedes(constraint.state)) ++old;
    if (old != last.wall_pushes.end() && !constraint.state.precedes(*old))
      constraint.state.push = bodies.warm_start(old->push);
  }
}

void WallConstraints::apply_pushes(Correction* corrections) const {
  for (const Constraint& constraint : constraints_) {
    Correction& correction = corrections[constraint.state.circle];
    correction = correction - constraint.normal * constraint.state.push;
  }
}

void WallConstraints::relax(Correction* corrections) {
  for (Constraint& constraint : constraints_) {
    Correction& correction = corrections[constraint.state.circle];
    const float before = constraint.state.push;
    const float wanted = before + (constraint.shortfall + dot(correction, constraint.normal));
    constraint.state.push = math::max(0.0F, wanted);
    correction = correction - constraint.normal * (constraint.state.push - before);
  }
}

Vec2 WallConstraints::slide(std::uint32_t circle, const Body& body, Point move) {
  // A slide that meets nothing, even with its end rounded to floats, ends just here.
  const Point end = body.centre + move;
  const double travel = length(move) + index::size_of(end) * 0x1p-22 + 0x1p-140;
  if (travel < clearances_[circle] * (1 - 0x1p-20)) return index::to_vec2(end);
  const Slide slide = index::slide(*contents_, contents_->level.bvhs(),
                                   {body.centre.x, body.centre.y, body.radius}, {move.x, move.y},
                                   skin_ * body.radius, {input::filter_of(*circles_, circle), {}});
  for (std::size_t i = 0; i < slide.count; ++i) contacts_.push_back({circle, slide.met[i].target});
  return slide.position;
}

void WallConstraints::record(Snapshot& next) {
  resize_with_slack(next.wall_pushes, constraints_.size());
  next.wall_pushes.clear();
  for (const Constraint& constraint : constraints_) {
    if (!(constraint.state.push > 0)) continue;
    next.wall_pushes.push_back(constraint.state);
    next.wall_pushes.back().push = math::min(constraint.state.push, Snapshot::greatest_push);
    contacts_.push_back({constraint.state.circle, constraint.target});
  }
  compact_sort(contacts_.begin(), contacts_.end(),
               [](const CrowdContact& a, const CrowdContact& b) {
                 return key_of(a.circle, a.other.index) < key_of(b.circle, b.other.index);
               });
  next.contacts.insert(next.contacts.end(), contacts_.begin(),
                       std::unique(contacts_.begin(), contacts_.end()));
}

}  // namespace carom::crowd
