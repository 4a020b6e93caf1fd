// A wall is two flat faces and two round ends, and the earliest event with any of them is the
// wall's. The gap to a face is a quadratic in time, and an end is a disc at rest.
#include "world/forces/surfaces.hpp"

#include "world/prediction/wall_sweep.hpp"
#include "world/response/response.hpp"

namespace carom::world {
namespace {

using Form = index::Primitive::Form;

Surface surface_of(const index::Primitive& primitive, PeriodicImage image) {
  const Wall& wall = primitive.wall;
  Surface surface{primitive, Partner::wall(primitive.id.owner.index, image), {}, 0};
  const Vector along{wall.x2 - wall.x1, wall.y2 - wall.y1};
  if (is_zero(along)) return surface;
  surface.normal = perpendicular(direction_of(along)) * -1.0;
  surface.offset = dot(surface.normal, Vector{wall.x1, wall.y1});
  if (along.x != 0 && along.y != 0 && max_norm(along) > 0x1p-400) {
    // A wall that stands for a whole line has distant ends, whose rounding must not move it here.
    const auto first = two_product(wall.x1, wall.y2);
    const auto second = two_product(wall.x2, wall.y1);
    surface.offset = ((first.head - second.head) + (first.tail - second.tail)) / length(along);
  }
  return surface;
}

/// One flight against one surface, in the frame of the surface's periodic image.
class SurfaceSweep {
 public:
  SurfaceSweep(const WorldState& state, std::uint32_t disc, const Surface& surface)
      : surface_(surface),
        wall_(surface.primitive.wall),
        start_(state.flights[disc].start - state.shift_of(surface.partner.image())),
        velocity_(state.flights[disc].velocity),
        bend_(state.forces->curves[disc].acceleration * 0.5),
        growth_(state.forces->curves[disc].growth),
        speed_(l1_norm(velocity_) + math::abs(growth_)) {
    const double since_edit = state.forces->level_time - state.flights[disc].start_time;
    if (since_edit > 0) after_ = since_edit * (1 - 0x1p-46);
  }

  /// `r` is the disc's radius, or what stands in for it.
  SurfaceHit first_hit(double r, double horizon) {
    first_ = {};
    horizon_ = horizon;
    reach_ = r + wall_.r;
    const Vector first_end{wall_.x1, wall_.y1};
    // A disc that has grown to fill the ring is still held by it, and so jams.
    if (surface_.primitive.form == Form::ring && r < wall_.r * (1 + 0x1p-20) &&
        length(first_end - start_) < wall_.r) {
      const double room = math::max(wall_.r - r, 0x1p-50 * (l1_norm(start_) + r));
      const Arc arc{first_end - start_, velocity_ * -1.0,        bend_ * -1.0,        room,
                    -growth_,           least_approach * speed_, 2 * max_norm(start_)};
      return {first_contact(arc, Crossing::outward, horizon, after_), Feature::hole};
    }
    if (!is_zero(surface_.normal)) {
      const bool may_reach_line =
          try_face(1, Feature::right_face) && try_face(-1, Feature::left_face);
      if (!may_reach_line) return first_;
      try_end({wall_.x2, wall_.y2}, Feature::second_end);
    }
    try_end(first_end, Feature::first_end);
    return first_;
  }

  /// A bound on the length of the path up to this time.
  [[nodiscard]] double path_by(double t) const { return (speed_ + l1_norm(bend_) * t) * t; }
  /// A bound on how far the path can go before it comes back.
  [[nodiscard]] double excursion() const {
    return is_zero(bend_) ? 0 : 4 * speed_ * speed_ / l1_norm(bend_);
  }

 private:
  [[nodiscard]] Vector centre_at(double t) const { return start_ + (velocity_ + bend_ * t) * t; }

  /// How far the centre is beyond an end, along the wall.
  [[nodiscard]] double beyond(Vector centre, Feature end) const {
    const Vector forward = perpendicular(surface_.normal);
    return end == Feature::first_end ? dot(forward, Vector{wall_.x1, wall_.y1} - centre)
                                     : dot(forward, centre - Vector{wall_.x2, wall_.y2});
  }

  void keep(double t, Feature feature) {
    if (t < first_.delay) first_ = {t, feature};
  }

  /// Returns false if the disc surely stays clear of the wall's line, on this side of it.
  bool try_face(double side, Feature feature) {
    const Vector normal = surface_.normal * side;
    const double distance = dot(normal, start_) - surface_.offset * side;
    const double rate = dot(normal, velocity_);
    const double bend = dot(normal, bend_);
    const double gap = distance - reach_;
    if (stays_open(gap, rate - growth_, bend, horizon_,
                   l1_norm(start_) + math::abs(surface_.offset) + reach_, speed_, l1_norm(bend_)))
      return false;
    const bool is_edge = surface_.primitive.form == Form::edge;
    if (is_edge && side < 0) return true;
    const double t = first_face_fall(gap, rate - growth_, bend, speed_);
    if (!(t > after_) || t == forever) return true;
    // If the gap never opens, the centre may be behind the face, and then does not meet it.
    const bool opens =
        gap > 0 || (rate > growth_ && exact::square(rate - growth_) > 4 * gap * bend);
    const auto is_behind_at = [&](double time) {
      const double ahead = distance + (rate + bend * time) * time;
      return is_edge ? ahead < 0 : ahead <= 0;
    };
    if (!opens && is_behind_at(t)) return true;
    const double abreast = t + delay_to_face(t);
    // A disc that has only grazed an end, and so not bounced, meets the face as it comes abreast.
    if (abreast == t ||
        (abreast != forever && rate - growth_ + 2 * bend * abreast < 0 && !is_behind_at(abreast)))
      keep(abreast, feature);
    return true;
  }

  /// How long after this time the centre is first between the two ends.
  [[nodiscard]] double delay_to_face(double t) const {
    const Vector centre = centre_at(t);
    for (const Feature end : {Feature::first_end, Feature::second_end}) {
      const double distance = beyond(centre, end);
      if (distance <= 0) continue;
      const Vector outward =
          perpendicular(surface_.normal) * (end == Feature::first_end ? -1.0 : 1.0);
      return first_fall(distance, dot(outward, velocity_ + bend_ * (2 * t)), dot(outward, bend_));
    }
    return 0;
  }

  void try_end(Vector end, Feature feature) {
    const Arc arc{end - start_, velocity_ * -1.0,        bend_ * -1.0,        reach_,
                  growth_,      least_approach * speed_, 2 * max_norm(start_)};
    // An arc closes on a point at most twice.
    double after = after_;
    for (int tries = 0; tries < 2; ++tries) {
      const double t = first_contact(arc, Crossing::inward, horizon_, after);
      if (t == forever) return;
      // The slack makes the ends and the faces overlap, so that nothing slips between them.
      const Vector centre = centre_at(t);
      const double slack = 0x1p-46 * (l1_norm(start_) + path_by(t) + reach_);
      const bool is_behind = surface_.primitive.form == Form::edge &&
                             dot(surface_.normal, centre) - surface_.offset < -slack;
      if (!is_behind && beyond(centre, feature) >= -slack) return keep(t, feature);
      after = t * (1 + 0x1p-20);
    }
  }

  const Surface& surface_;
  const Wall& wall_;
  Vector start_;
  Vector velocity_;
  Vector bend_;
  double growth_;
  double speed_;
  /// Before this, the surface may not have been there.
  double after_ = -1;

  double reach_ = 0;
  double horizon_ = 0;
  SurfaceHit first_;
};

}  // namespace

void find_surfaces(const Index& level, input::CollisionFilter filter, const MovingCircle& shot,
                   double until, PeriodicImage image, std::vector<Surface>& out) {
  const index::Contents& contents = contents_of(level);
  const index::QueryFilter query{filter, {}};
  const auto take = [&](const index::Primitive& primitive) {
    out.push_back(surface_of(primitive, image));
  };
  index::traverse_sweep(contents.level.bvhs(), {shot, 0, filter.mask}, until,
                        index::primitive_visitor(contents, query, shot, until, take));
}

double first_face_fall(double c0, double c1, double c2, double speed) {
  const double least = least_approach * speed;
  return first_fall(c0, c0 <= 0 && math::abs(c1) <= least ? least : c1, c2);
}

SurfaceHit first_surface_hit(const WorldState& state, std::uint32_t disc, const Surface& surface,
                             double horizon) {
  const Flight& flight = state.flights[disc];
  const Wall& wall = surface.primitive.wall;
  SurfaceSweep sweep(state, disc, surface);
  const double thickness = surface.primitive.form == Form::ring ? 0 : wall.r;
  const double extent =
      l1_norm(flight.start) + (state.wraps() ? state.options.width + state.options.height : 0);
  if (flight.r + thickness >=
          wall_margin * (extent + extent_of(wall) + wall.r + sweep.excursion()) &&
      state.forces->curves[disc].growth >= 0) [[likely]] {
    return sweep.first_hit(flight.r, horizon);
  }
  // The centre is rounded in proportion to the path that it has flown, so that is found first.
  const double shrinkage = math::max(-state.forces->curves[disc].growth, 0.0);
  const auto radius_for = [&](double t) {
    const double ring = wall.r - thickness;
    return math::max(flight.r, wall_margin * (extent + ring + sweep.path_by(t)) - thickness +
                                   math::min(shrinkage * t, flight.r));
  };
  SurfaceHit hit = sweep.first_hit(radius_for(0), forever);
  if (!is_reachable(hit.delay)) return {};
  const double r = radius_for(hit.delay);
  if (r == flight.r) return hit;
  hit = sweep.first_hit(r, forever);
  hit.uses_margin = true;
  return hit;
}

Nearest nearest_on(const WorldState& state, const Snapshot& disc, const Surface& surface) {
  const Wall& wall = surface.primitive.wall;
  const Vector centre = disc.position - state.shift_of(surface.partner.image());
  Vector offset = Vector{wall.x1, wall.y1} - centre;
  if (surface.primitive.form == Form::ring && length(offset) < wall.r)
    return {offset * -1.0, wall.r - length(offset) - disc.r};
  if (const Vector forward = perpendicular(surface.normal); dot(forward, offset) < 0) {
    const Vector second = Vector{wall.x2, wall.y2} - centre;
    offset = dot(forward, second) < 0
                 ? second
                 : surface.normal * (surface.offset - dot(surface.normal, centre));
  }
  const bool is_behind = surface.primitive.form == Form::edge && dot(offset, surface.normal) > 0;
  return {offset, is_behind ? forever : length(offset) - wall.r - disc.r};
}

Vector normal_to(const WorldState& state, const Snapshot& disc, const Surface& surface,
                 Feature feature) {
  if (feature == Feature::right_face) return surface.normal * -1.0;
  if (feature == Feature::left_face) return surface.normal;
  const Wall& wall = surface.primitive.wall;
  const Vector end =
      feature == Feature::second_end ? Vector{wall.x2, wall.y2} : Vector{wall.x1, wall.y1};
  const Vector start = disc.position - state.shift_of(surface.partner.image());
  return normal_of(end - start, disc.velocity * -1.0) * (feature == Feature::hole ? -1.0 : 1.0);
}

}  // namespace carom::world
