// Finds the circles near each seam, copies them across it, and searches the copies.
#include "search/periodic/seams.hpp"

#include "exact/scalar.hpp"

namespace carom::search {
namespace {

/// In periods, it covers the rounding of an AABB near the box, whose path began up to a million
/// periods away.
constexpr double seam_slack = 0x1p-24;

Sweep sweep_of(const PeriodicQuery& query, Window window) {
  return {
      {window.from, math::max(window.to, shortest_window)}, query.given.tolerance / 2, query.drift};
}

/// Extents that are likely to hold all AABBs, from the bounds of a sample. A box usually starts at
/// 0, or is centred there as that of the proxies is. A wrong guess costs one more pass.
Extents expected_extents(const PeriodicQuery& query, const SweptBounds& sample) {
  Extents expected;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double period = query.period[axis];
    // An AABB whose centre is in the box sticks out by its radius, and by its path if it moves.
    const double margin =
        (query.given.is_moving() ? 1 : 0.625) * sample.widest[axis] + period * 0x1p-12;
    const double low = sample.all[axis].low < -margin ? -period / 2 : 0;
    expected[axis] = {low - margin, low + period + margin};
  }
  return expected;
}

/// An AABB within the result meets no shifted image of one within `outer`.
Extents inner_extents(const PeriodicQuery& query, const Extents& outer) {
  Extents inner;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double shift = query.period[axis] * (1 - seam_slack);
    inner[axis] = shift == 0 ? Extent{-forever, forever}
                             : Extent{outer[axis].high - shift, outer[axis].low + shift};
  }
  return inner;
}

/// Fills `ghosts` with the circles of one set that may meet the other across a seam. `side` is 1 on
/// an axis where this set's circles are at the high end, and -1 where they are at the low end.
///
/// Those at the high end move down by a period. In a box that starts at 0 that is exact, by
/// Sterbenz's lemma, as moving up would not be. A ghost that does round is padded.
void make_ghosts(const PeriodicQuery& query, const input::View& set, const Border& border,
                 ImageShift side, Ghosts& ghosts) {
  const unsigned sides = side_bit(0, side[0]) | side_bit(1, side[1]);
  ghosts.slots.resize(border.circles().size());
  std::size_t count = 0;
  for (const BorderCircle& circle : border.circles()) {
    ghosts.slots[count] = circle.slot;
    count += (circle.sides & sides) == sides ? 1 : 0;
  }
  ghosts.slots.resize(count);

  const std::array move{side[0] > 0 ? query.period[0] : 0, side[1] > 0 ? query.period[1] : 0};
  ShapeList<MovingCircle>& list = ghosts.list;
  list.shapes.clear();
  for (auto* column : {&list.layers, &list.masks, &list.groups}) column->clear();
  const bool copies_filters = !has_uniform_filter(set);
  for (const Slot slot : ghosts.slots) {
    const MovingCircle circle = set[slot];
    const auto x = exact::scalar::two_difference(circle.x, move[0]);
    const auto y = exact::scalar::two_difference(circle.y, move[1]);
    const double error = math::abs(x.tail) + math::abs(y.tail);
    const MovingCircle ghost{x.head, y.head, error == 0 ? circle.r : padded_radius(circle.r, error),
                             circle.vx, circle.vy};
    copies_filters ? input::append(list, ghost, filter_of(set, slot))
                   : list.shapes.push_back(ghost);
  }
}

input::View view_of_ghosts(const Ghosts& ghosts, input::View set) {
  if (!has_uniform_filter(set))
    return {{ghosts.list.shapes, ghosts.list.filters()}, set.fields, set.name};
  read_from(set, ghosts.list.shapes);
  return set;
}

}  // namespace

SweptBounds SeamSearch::sample(const PeriodicQuery& query, const Query& placed) {
  const Sweep sweep = sweep_of(query, placed.window);
  SweptBounds bounds = Border::sample(*placed.first, sweep);
  if (placed.is_between()) bounds.add(Border::sample(*placed.second, sweep));
  return bounds;
}

SweptBounds SeamSearch::scan(Engine& engine, const PeriodicQuery& query, const Query& placed,
                             const SweptBounds& sampled) {
  expected_ = expected_extents(query, sampled);
  list_borders(engine, query, placed, expected_);
  bounds_ = borders_[0].bounds();
  if (placed.is_between()) bounds_.add(borders_[1].bounds());
  return bounds_;
}

void SeamSearch::list_borders(Engine& engine, const PeriodicQuery& query, const Query& placed,
                              const Extents& outer) {
  for (std::size_t k = 0; k < query.sets(); ++k) {
    borders_[k].scan(engine.workers(), k == 0 ? *placed.first : *placed.second,
                     sweep_of(query, placed.window), inner_extents(query, outer));
  }
}

void SeamSearch::search(Engine& engine, const PeriodicQuery& query, const Query& placed,
                        bool are_exact) {
  engine.search(placed, [&](const CandidateBatch& batch) {
    return are_exact ? test_circle_pairs(placed, query.start, batch)
                     : ImagePairs(query, placed).test_unshifted(batch);
  });

  bool is_as_expected = true;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Extent all = bounds_.all[axis];
    is_as_expected &= query.period[axis] == 0 ||
                      (expected_[axis].low <= all.low && all.high <= expected_[axis].high);
  }
  if (!is_as_expected) list_borders(engine, query, placed, bounds_.all);
  for (std::size_t k = 0; k < query.sets(); ++k)
    borders_[k].mark_sides(inner_extents(query, borders_[query.sets() - 1 - k].bounds().all));

  // Within one set, a shift and its opposite give the same pairs.
  for (int x = placed.is_between() ? -1 : 0; x <= 1; ++x) {
    for (int y = placed.is_between() || x == 1 ? -1 : 0; y <= 1; ++y) {
      if (x != 0 || y != 0) search_across(engine, query, placed, {x, y});
    }
  }
}

void SeamSearch::search_across(Engine& engine, const PeriodicQuery& query, const Query& placed,
                               ImageShift shift) {
  make_ghosts(query, *placed.first, borders_[0], shift, ghosts_[0]);
  if (ghosts_[0].slots.empty()) return;
  make_ghosts(query, *placed.second, borders_[query.sets() - 1], {-shift[0], -shift[1]},
              ghosts_[1]);
  if (ghosts_[1].slots.empty()) return;

  const input::View a = view_of_ghosts(ghosts_[0], *placed.first);
  const input::View b = view_of_ghosts(ghosts_[1], *placed.second);
  const Query seam{&a, &b, placed.tolerance, placed.window};
  engine.search(seam, [&](const CandidateBatch& batch) {
    return ImagePairs(query, placed).test_ghosts(seam, ghosts_, shift, batch);
  });
}

}  // namespace carom::search
