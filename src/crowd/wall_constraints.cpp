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

/// A wall counts if its gap is within this. It is more than the move, so that a circle with no wall
/// near it can skip the slide.
double wall_margin(const Bodies& bodies, std::size_t i) { return bodies.margin(i) * 1.125; }

/// The radius that the traversal is asked for. It exceeds the margin by far more than the error of
/// a gap, so which walls count never depends on the shape of the BVH.
double wall_reach(const Bodies& bodies, std::size_t i) {
  return math::min(bodies.all[i].radius + bodies.margin(i) * 1.25, math::largest);
}

struct GapAndNormal {
  double gap;
  /// From the circle to the primitive.
  Point normal;
};

GapAndNormal gap_and_normal(const Circle& circle, const index::Primitive& primitive) {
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
  const auto [gap, normal] = gap_and_normal({body.centre.x, body.centre.y, body.radius}, primitive);
  if (gap > wall_margin(bodies, circle)) return;
  clearances_[circle] = math::min(clearances_[circle], gap);
  if (faces_away(primitive, normal)) return;

  // A circle within the skin may stay there, since a corridor may leave it no choice. One that
  // overlaps is pushed out, by at most its radius in a step.
  const double spare = gap - skin_ * body.radius;
  const double room = math::max(spare, gap < 0 ? -body.radius : 0.0);
  constraints_.push_back(
      {{circle, primitive.id.owner.index, primitive.id.part, 0},
       index::target_at(contents_->level, primitive, {body.centre.x, body.centre.y}),
       to_shift(normal),
       static_cast<float>(room * bodies.per_unit)});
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
      const double reach = wall_reach(bodies, next);
      clearances_[next] = wall_margin(bodies, next);
      slots[count] = next;
      packet.shots.x[count] = body.centre.x;
      packet.shots.y[count] = body.centre.y;
      packet.shots.r[count] = reach;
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

void WallConstraints::apply_pushes(Shift* shifts) const {
  for (const Constraint& constraint : constraints_) {
    Shift& shift = shifts[constraint.state.circle];
    shift = shift - constraint.normal * constraint.state.push;
  }
}

void WallConstraints::relax(Shift* shifts) {
  for (Constraint& constraint : constraints_) {
    Shift& shift = shifts[constraint.state.circle];
    const float before = constraint.state.push;
    const float wanted = before + (dot(shift, constraint.normal) - constraint.room);
    constraint.state.push = math::max(0.0F, wanted);
    shift = shift - constraint.normal * (constraint.state.push - before);
  }
}

Slide WallConstraints::slide_as(std::uint32_t circle, const Circle& disc, Point move) const {
  return index::slide(*contents_, contents_->level.bvhs(), disc, {move.x, move.y}, skin_ * disc.r,
                      {input::filter_of(*circles_, circle), {}});
}

bool WallConstraints::is_open(std::uint32_t circle, Point from, Point to, double radius) const {
  const Point move = to - from;
  return index::is_finite(move) && slide_as(circle, {from.x, from.y, radius}, move).count == 0;
}

void WallConstraints::slide(std::span<const Body> bodies, std::span<Point> moves) {
  for (std::uint32_t i = 0; i < bodies.size(); ++i) {
    const Body& body = bodies[i];
    const Point move = moves[i];
    moves[i] = body.centre + move;
    // A slide ends just there if it meets nothing, even with its end rounded to floats. That moves
    // each coordinate by at most 2^-24 of itself, or 2^-150. A gap is good to far more than 20
    // bits.
    const double travel = length(move) + index::size_of(moves[i]) * 0x1p-22 + 0x1p-140;
    if (travel < clearances_[i] * (1 - 0x1p-20) || circles_->layer[i] == 0) continue;
    const Slide slide = slide_as(i, {body.centre.x, body.centre.y, body.radius}, move);
    for (std::size_t k = 0; k < slide.count; ++k) contacts_.push_back({i, slide.met[k].target});
    moves[i] = {slide.position.x, slide.position.y};
  }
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
