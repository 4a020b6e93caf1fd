#include "tracks/track_oracle.hpp"

#include <algorithm>
#include <iomanip>
#include <map>
#include <set>
#include <tuple>

#include "oracle/surd.hpp"

namespace carom {

std::ostream& operator<<(std::ostream& out, const Encounter& e) {
  return out << std::setprecision(17) << e.a << '-' << e.b << " from " << e.enter << " to "
             << e.exit << ", gap " << e.gap << " at " << e.time << ", relation "
             << static_cast<int>(e.relation);
}

namespace oracle {
namespace {

using Q = mpq_class;

struct Spot {
  Q x, y;

  Spot operator-(const Spot& other) const { return {x - other.x, y - other.y}; }
  Q operator*(const Spot& other) const { return x * other.x + y * other.y; }
  [[nodiscard]] Spot towards(const Spot& other, const Q& share) const {
    return {x + (other.x - x) * share, y + (other.y - y) * share};
  }
};

/// rational + side·√radicand
Surd surd_from(const Q& rational, int side = 0, const Q& radicand = 0) {
  return {rational.get_num() * radicand.get_den(), side * rational.get_den(),
          radicand.get_num() * radicand.get_den(), rational.get_den() * radicand.get_den()};
}

/// Where the track is, if it exists.
std::optional<Spot> spot_at(const TrackRows& track, const Q& time, const TrackOptions& options) {
  const auto spot = [](const TrackRow& row) { return Spot{row.x, row.y}; };
  const auto next = std::partition_point(track.begin(), track.end(),
                                         [&](const TrackRow& row) { return row.t < time; });
  if (next != track.end() && next->t == time) return spot(*next);
  if (next == track.begin() || next == track.end()) {
    if (!options.hold) return std::nullopt;
    return spot(next == track.end() ? track.back() : track.front());
  }
  const TrackRow& last = next[-1];
  const Q duration = Q(next->t) - last.t;
  if (options.max_gap != forever && duration > options.max_gap) return std::nullopt;
  return spot(last).towards(spot(*next), (time - last.t) / duration);
}

struct Nearest {
  Q squared;
  Q radii;
  double time;

  [[nodiscard]] Surd gap_less(double value) const { return surd_from(-radii - value, 1, squared); }

  /// √squared - radii against the other's, by squaring twice.
  [[nodiscard]] int compare(const Nearest& other) const {
    const Q k = radii - other.radii;
    if (k < 0) return -other.compare(*this);
    return sign(surd_from(squared - other.squared - k * k, -1, 4 * k * k * other.squared));
  }

  void describe(Encounter& encounter, double tolerance) const {
    const double gap = nearest_double(gap_less(0));
    encounter.time = time;
    encounter.gap = gap != 0 ? gap : sign(gap_less(0)) * 0x1p-1074;
    encounter.relation = sign(gap_less(-tolerance)) < 0  ? Relation::overlapping
                         : sign(gap_less(tolerance)) > 0 ? Relation::separate
                                                         : Relation::touching;
  }
};

/// Goes through the instants and the open intervals of one pair, in order.
Nearest follow_pair(const TrackRows& a, const TrackRows& b, const TrackOptions& options,
                    std::vector<Encounter>& out) {
  std::set<double> cuts;
  for (const TrackRows* track : {&a, &b}) {
    for (const TrackRow& row : *track) cuts.insert(row.t + 0.0);
  }
  const Q radii = Q(a[0].r) + b[0].r;
  const Q limit = (radii + options.tolerance) * (radii + options.tolerance);
  const auto offset_at = [&](const Q& time) -> std::optional<Spot> {
    const auto p = spot_at(a, time, options);
    const auto q = p ? spot_at(b, time, options) : std::nullopt;
    return q ? std::optional(*q - *p) : std::nullopt;
  };
  Nearest overall{-1, radii, 0};
  Nearest current = overall;
  double enter = 0;
  const auto pass = [&](const Q& squared, double time, double entry) {
    if (overall.squared < 0 || squared < overall.squared) overall = {squared, radii, time};
    if (squared > limit) return;
    if (current.squared < 0) enter = entry;
    if (current.squared < 0 || squared < current.squared) current = {squared, radii, time};
  };
  const auto close = [&](double exit) {
    if (current.squared < 0) return;
    out.push_back({a[0].id, b[0].id, enter, exit});
    current.describe(out.back(), options.tolerance);
    current.squared = -1;
  };
  for (auto cut = cuts.begin(); cut != cuts.end(); ++cut) {
    const auto start = offset_at(*cut);
    if (!start) continue;
    const double now = options.hold && cut == cuts.begin() ? -forever : *cut;
    pass(*start * *start, now, now);
    const auto next = std::next(cut);
    if (next == cuts.end() || !offset_at((Q(*cut) + *next) / 2)) {
      close(options.hold && next == cuts.end() ? forever : *cut);
      continue;
    }
    const Q duration = Q(*next) - *cut;
    const Spot end = offset_at(*next).value();
    const Spot velocity{(end.x - start->x) / duration, (end.y - start->y) / duration};
    if (velocity * velocity == 0) continue;
    const Q vertex = -(*start * velocity) / (velocity * velocity);
    const Spot miss = start->towards(end, vertex / duration);
    const Q half_squared = (limit - miss * miss) / (velocity * velocity);
    const auto root = [&](int side) {
      return half_squared < 0 ? 0 : nearest_double(surd_from(vertex + *cut, side, half_squared));
    };
    if (vertex > 0 && vertex < duration)
      pass(miss * miss, nearest_double(surd_from(vertex + *cut)), root(-1));
    if (end * end > limit) {
      close(root(1));
    } else {
      pass(end * end, *next, root(-1));
    }
  }
  return overall;
}

std::map<std::uint32_t, TrackRows> by_id(TrackRows rows) {
  std::sort(rows.begin(), rows.end(), [](const auto& p, const auto& q) { return p.t < q.t; });
  std::map<std::uint32_t, TrackRows> tracks;
  for (const TrackRow& row : rows) tracks[row.id].push_back(row);
  return tracks;
}

Q squared_distance(const Spot& point, const Spot& from, const Spot& to) {
  const Q whole = (to - from) * (to - from);
  const Q share = whole == 0 ? Q(0) : Q((point - from) * (to - from) / whole);
  const Spot offset = point - from.towards(to, std::clamp(share, Q(0), Q(1)));
  return offset * offset;
}

struct Placing {
  /// To the outline.
  Q squared = -1;
  bool is_inside = false;

  void add_edge(const Spot& point, const Spot& from, const Spot& to) {
    const Q to_edge = squared_distance(point, from, to);
    if (squared < 0 || to_edge < squared) squared = to_edge;
    if ((from.y > point.y) != (to.y > point.y))
      is_inside ^= from.towards(to, (point.y - from.y) / (to.y - from.y)).x > point.x;
  }
};

/// A map's outline is every side that has a solid tile on just one hand.
Placing placing_in(const Spot& point, const Tiles& map) {
  const auto is_solid = [&](std::int64_t column, std::int64_t row) {
    return column >= 0 && row >= 0 && column < map.columns && row < map.rows &&
           map.grid[static_cast<std::size_t>(row * map.columns + column)] != 0;
  };
  const auto corner = [&](std::int64_t column, std::int64_t row) {
    return Spot{map.origin.x + static_cast<double>(column) * map.size,
                map.origin.y + static_cast<double>(row) * map.size};
  };
  Placing placing;
  for (std::int64_t j = 0; j <= map.rows; ++j) {
    for (std::int64_t i = 0; i <= map.columns; ++i) {
      if (is_solid(i, j) != is_solid(i - 1, j))
        placing.add_edge(point, corner(i, j), corner(i, j + 1));
      if (is_solid(i, j) != is_solid(i, j - 1))
        placing.add_edge(point, corner(i, j), corner(i + 1, j));
    }
  }
  return placing;
}

Placing placing_in(const Spot& point, const std::vector<Vec2>& corners) {
  Placing placing;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 next = corners[(i + 1) % corners.size()];
    placing.add_edge(point, {corners[i].x, corners[i].y}, {next.x, next.y});
  }
  return placing;
}

}  // namespace

TrackAnswers track_answers(const TrackRows& first, const TrackRows* second,
                           const TrackOptions& options) {
  TrackAnswers answers;
  std::optional<Nearest> least;
  const auto others = by_id(second != nullptr ? *second : first);
  for (const auto& [a, one] : by_id(first)) {
    for (const auto& [b, other] : others) {
      if (second == nullptr && b <= a) continue;
      const Nearest nearest = follow_pair(one, other, options, answers.encounters);
      if (nearest.squared < 0) continue;
      const int order = least ? nearest.compare(*least) : -1;
      if (order > 0 || (order == 0 && nearest.time >= least.value().time)) continue;
      least = nearest;
      nearest.describe(answers.nearest.emplace(Encounter{a, b}), options.tolerance);
    }
  }
  std::sort(answers.encounters.begin(), answers.encounters.end(), [](const auto& p, const auto& q) {
    return std::tie(p.enter, p.a, p.b, p.exit, p.gap) < std::tie(q.enter, q.a, q.b, q.exit, q.gap);
  });
  return answers;
}

SolidState solid_state(const TrackRows& track, double time, const Solid& solid, double tolerance) {
  const Spot centre = spot_at(track, time, {}).value();
  const Q r = track[0].r;
  // The gap is side·√squared + shift.
  Placing placing;
  int side = 1;
  Q shift = -r;
  if (const auto* wall = std::get_if<Wall>(&solid)) {
    placing.squared = squared_distance(centre, {wall->x1, wall->y1}, {wall->x2, wall->y2});
    shift -= wall->r;
  } else if (const auto* ring = std::get_if<Ring>(&solid)) {
    placing.squared = squared_distance(centre, {ring->x, ring->y}, {ring->x, ring->y});
    side = placing.squared < Q(ring->r) * ring->r ? -1 : 1;
    shift -= side * Q(ring->r);
  } else if (const auto* box = std::get_if<Box>(&solid)) {
    placing = placing_in(
        centre, {{box->x0, box->y0}, {box->x1, box->y0}, {box->x1, box->y1}, {box->x0, box->y1}});
  } else if (const auto* polygon = std::get_if<Polygon>(&solid)) {
    placing = placing_in(centre, polygon->corners);
  } else {
    placing = placing_in(centre, std::get<Tiles>(solid));
  }
  if (placing.is_inside) side = -1;
  const auto gap_less = [&](double x) { return surd_from(shift - x, side, placing.squared); };
  return {sign(gap_less(-tolerance)) < 0  ? Relation::overlapping
          : sign(gap_less(tolerance)) > 0 ? Relation::separate
                                          : Relation::touching,
          placing.is_inside ? -track[0].r : approximate(gap_less(0)).get_d()};
}

}  // namespace oracle
}  // namespace carom
