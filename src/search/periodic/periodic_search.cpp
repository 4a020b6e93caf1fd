// Chooses between the caller's circles and proxies, and runs the searches of each window.
#include "search/periodic/periodic_search.hpp"

#include "exact/scalar.hpp"

namespace carom::search {
namespace {

/// In periods, it covers the rounding of an AABB near the box, whose path began up to a million
/// periods away.
constexpr double seam_slack = 0x1p-24;

/// Whether no sum or product of the bounds and proxies can overflow, or underflow to any effect.
bool has_moderate_period(const PeriodicQuery& query) {
  return exact::is_moderate<1000>(query.period[0]) && exact::is_moderate<1000>(query.period[1]);
}

Sweep sweep_of(const Query& placed) {
  return {{placed.window.from, math::max(placed.window.to, shortest_window)}, placed.tolerance / 2};
}

/// Whether `test(extent, widest, period)` holds on each axis that wraps.
template <class Test>
bool on_wrapping_axes(const PeriodicQuery& query, const SweptBounds& bounds, const Test& test) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double period = query.period[axis];
    if (period != 0 && !test(bounds.all[axis], bounds.widest[axis], period)) return false;
  }
  return true;
}

/// Far from the origin, rounding could hide the width of an AABB.
bool are_small(const PeriodicQuery& query, const SweptBounds& bounds) {
  return on_wrapping_axes(query, bounds, [](Extent all, double widest, double period) {
    return widest <= small_side * period && math::max(-all.low, all.high) <= 0x1p40 * period;
  });
}

/// For small circles. It keeps the border thin, and each nearest image within one period.
bool lie_in_one_box(const PeriodicQuery& query, const SweptBounds& bounds) {
  return on_wrapping_axes(query, bounds, [](Extent all, double widest, double period) {
    return all.high - all.low <= math::min(1.05 * period + 2 * widest, 1.45 * period) &&
           math::max(-all.low, all.high) <= 1024 * period;
  });
}

/// Bounds that are likely to hold all AABBs, from those of a sample. A box usually starts at 0, or
/// is centred there as that of the proxies is. A wrong guess costs one more pass.
SweptBounds expected_bounds(const PeriodicQuery& query, SweptBounds sample, bool is_centred) {
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double period = query.period[axis];
    const double margin = 1.25 * sample.widest[axis] + period * 0x1p-12;
    const double low = is_centred || sample.all[axis].low < -margin ? -period / 2 : 0;
    sample.all[axis] = {low - margin, low + period + margin};
  }
  return sample;
}

SweptBounds sample_bounds(const Query& placed) {
  SweptBounds bounds = Border::sample(*placed.first, sweep_of(placed));
  if (placed.is_between()) bounds.add(Border::sample(*placed.second, sweep_of(placed)));
  return bounds;
}

/// An AABB within this extent meets no shifted image of one within `all`.
Extent inner_extent(Extent all, double period) {
  if (period == 0) return {-forever, forever};
  return {all.high - period * (1 - seam_slack), all.low + period * (1 - seam_slack)};
}

/// Fills `ghosts` with the circles of one set that may meet the other across a seam. `side` is 1 on
/// an axis where this set's circles are at the high end, and -1 where they are at the low end.
///
/// Those at the high end move down by a period. In a box that starts at 0 that is exact, by
/// Sterbenz's lemma, as moving up would not be. A ghost that does round is padded.
void make_ghosts(const PeriodicQuery& query, const input::View& set, const Border& border,
                 const SweptBounds& others, ImageShift side, Ghosts& ghosts) {
  Extents limits{};
  std::array<double, 2> move{};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Extent inner = inner_extent(others.all[axis], query.period[axis]);
    limits[axis] = {side[axis] < 0 ? inner.low : forever, side[axis] > 0 ? inner.high : -forever};
    move[axis] = side[axis] > 0 ? query.period[axis] : 0;
  }
  ghosts.slots.clear();
  for (const BorderCircle& circle : border.circles()) {
    const Extents& box = circle.box;
    if ((box[0].low <= limits[0].low) & (box[0].high >= limits[0].high) &
        (box[1].low <= limits[1].low) & (box[1].high >= limits[1].high))
      ghosts.slots.push_back(circle.slot);
  }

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

void PeriodicSearch::search(Engine& engine, const PeriodicQuery& query) {
  const Query& given = query.given;
  const bool is_moderate = has_moderate_period(query);
  if (is_moderate) {
    // Bad circles may pass for small ones here. The open search then finds them.
    const SweptBounds sample = sample_bounds(given);
    const SweptBounds expected =
        lie_in_one_box(query, sample) ? expected_bounds(query, sample, false) : SweptBounds{};
    const SweptBounds bounds = scan(engine, query, given, expected);
    if (are_small(query, bounds)) {
      if (!lie_in_one_box(query, bounds))
        return search_proxies(engine, query, {.are_all_small = true});
      return search_images(engine, query, given, expected, bounds, true);
    }
  }

  given.check_values();
  for (std::size_t k = 0; k < query.sets() && given.is_moving(); ++k) {
    input::check_images(query.set(k), query.box(), given.window.to, {given.tolerance, query.start});
  }
  const WindowPlan plan =
      is_moderate ? WindowPlan::choose(query) : WindowPlan{.windows = 0, .leaves_any_out = true};
  if (plan.leaves_any_out) {
    for (std::size_t k = 0; k < query.sets(); ++k) proxies_[k].divide(query, query.set(k), plan);
    search_left_out(engine, query);
  }
  search_proxies(engine, query, plan);
}

void PeriodicSearch::search_proxies(Engine& engine, const PeriodicQuery& query,
                                    const WindowPlan& plan) {
  const bool is_between = query.given.is_between();
  Window window;
  for (std::size_t done = 1; done <= plan.windows; ++done) {
    window.to =
        query.given.window.to * (static_cast<double>(done) / static_cast<double>(plan.windows));
    const input::View a = proxies_[0].place(query, query.set(0), plan, window);
    const input::View b = is_between ? proxies_[1].place(query, query.set(1), plan, window) : a;
    const Query placed{&a, is_between ? &b : &a, query.given.tolerance, window};
    const SweptBounds expected = expected_bounds(query, sample_bounds(placed), true);
    const SweptBounds bounds = scan(engine, query, placed, expected);
    search_images(engine, query, placed, expected, bounds, plan.are_all_small);
    window.from = exact::from_bits(exact::bits_of(window.to) + 1);
  }
}

void PeriodicSearch::search_left_out(Engine& engine, const PeriodicQuery& query) {
  // Proxies that all lie on one spot make a candidate of every pair that the filters allow.
  const auto on_one_spot = [&](std::size_t k, const input::Source<std::uint32_t>& layers) {
    input::View view = query.set(k);
    view.fields = input::Fields::still;
    read_from(view, Columns{0.0, 0.0, 1.0});
    view.layer = layers;
    view.size = query.set(k).size;
    return view;
  };
  const auto search_all = [&](const input::View& a, const input::View& b) {
    engine.search({&a, &b},
                  [&](const CandidateBatch& batch) { return test_every_image(query, batch); });
  };
  search_all(on_one_spot(0, proxies_[0].left_out_layers()), on_one_spot(1, query.set(1).layer));
  search_all(on_one_spot(0, proxies_[0].kept_layers()),
             on_one_spot(1, proxies_[query.sets() - 1].left_out_layers()));
}

SweptBounds PeriodicSearch::scan(Engine& engine, const PeriodicQuery& query, const Query& placed,
                                 const SweptBounds& expected) {
  const Extents inner{inner_extent(expected.all[0], query.period[0]),
                      inner_extent(expected.all[1], query.period[1])};
  SweptBounds bounds;
  for (std::size_t k = 0; k < query.sets(); ++k) {
    borders_[k].scan(engine.workers(), k == 0 ? *placed.first : *placed.second, sweep_of(placed),
                     inner);
    bounds.add(borders_[k].bounds());
  }
  return bounds;
}

void PeriodicSearch::search_images(Engine& engine, const PeriodicQuery& query, const Query& placed,
                                   const SweptBounds& expected, const SweptBounds& bounds,
                                   bool are_exact) {
  engine.search(placed, [&](const CandidateBatch& batch) {
    return are_exact ? test_circle_pairs(placed, query.start, batch)
                     : ImagePairs(query, placed).test_unshifted(batch);
  });

  bool is_as_expected = true;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    is_as_expected &= query.period[axis] == 0 || (expected.all[axis].low <= bounds.all[axis].low &&
                                                  bounds.all[axis].high <= expected.all[axis].high);
  }
  if (!is_as_expected) scan(engine, query, placed, bounds);

  // Within one set, a shift and its opposite give the same pairs.
  for (int x = placed.is_between() ? -1 : 0; x <= 1; ++x) {
    for (int y = placed.is_between() || x == 1 ? -1 : 0; y <= 1; ++y) {
      if ((x != 0 || y != 0) && (x == 0 || query.period[0] != 0) &&
          (y == 0 || query.period[1] != 0))
        search_seam(engine, query, placed, {x, y});
    }
  }
}

void PeriodicSearch::search_seam(Engine& engine, const PeriodicQuery& query, const Query& placed,
                                 ImageShift shift) {
  const Border& first = borders_[0];
  const Border& second = borders_[query.sets() - 1];
  make_ghosts(query, *placed.first, first, second.bounds(), shift, ghosts_[0]);
  if (ghosts_[0].slots.empty()) return;
  make_ghosts(query, *placed.second, second, first.bounds(), {-shift[0], -shift[1]}, ghosts_[1]);
  if (ghosts_[1].slots.empty()) return;

  const input::View a = view_of_ghosts(ghosts_[0], *placed.first);
  const input::View b = view_of_ghosts(ghosts_[1], *placed.second);
  const Query seam{&a, &b, placed.tolerance, placed.window};
  engine.search(seam, [&](const CandidateBatch& batch) {
    return ImagePairs(query, placed).test_ghosts(seam, ghosts_, shift, batch);
  });
}

}  // namespace carom::search
