// Chooses between the caller's circles and proxies, and runs the search of each window.
#include "search/periodic/periodic_search.hpp"

namespace carom::search {
namespace {

/// Whether no sum or product of the bounds and proxies can overflow, or underflow to any effect.
bool has_moderate_period(const PeriodicQuery& query) {
  return exact::is_moderate<1000>(query.period[0]) && exact::is_moderate<1000>(query.period[1]);
}

/// The middle of the first few velocities, on each wrapping axis along which they all go one way.
/// Circles that are small in this frame are still far from the limit of `input::check_images`.
std::array<double, 2> common_drift(const PeriodicQuery& query) {
  const input::View& set = query.set(0);
  std::array<double, 2> drift{};
  for (std::size_t axis = 0; axis < 2 && query.given.is_moving(); ++axis) {
    const input::Source<double>& velocity = axis == 0 ? set.vx : set.vy;
    Extent all;
    for (std::size_t i = 0; i < math::min<std::size_t>(set.size, 16); ++i) {
      if (set.layer[i] != 0)
        all = {math::min(all.low, velocity[i]), math::max(all.high, velocity[i])};
    }
    const double middle = all.low / 2 + all.high / 2;
    const double distance = math::abs(middle) * math::max(query.given.window.to, shortest_window);
    if ((all.low > 0 || all.high < 0) && math::abs(middle) < 0x1p900 &&
        distance < 1e5 * query.period[axis])
      drift[axis] = middle;
  }
  return drift;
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

bool are_small(const PeriodicQuery& query, const SweptBounds& bounds) {
  return on_wrapping_axes(query, bounds, [](Extent /*all*/, double widest, double period) {
    return widest <= small_side * period;
  });
}

/// For small circles. It keeps the border thin, each nearest image within one period, and the
/// rounding of the AABBs slight.
bool lie_in_one_box(const PeriodicQuery& query, const SweptBounds& bounds) {
  return on_wrapping_axes(query, bounds, [](Extent all, double widest, double period) {
    return all.high - all.low <= math::min(1.05 * period + 2 * widest, 1.45 * period) &&
           math::max(-all.low, all.high) <= 1024 * period;
  });
}

}  // namespace

void PeriodicSearch::search(Engine& engine, PeriodicQuery query) {
  const bool is_moderate = has_moderate_period(query);
  if (is_moderate) {
    query.drift = common_drift(query);
    if (search_if_small(engine, query)) return;
  }

  const Query& given = query.given;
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
  search_windows(engine, query, plan);
}

// Bad circles may pass for small ones here. The open search then finds them.
bool PeriodicSearch::search_if_small(Engine& engine, const PeriodicQuery& query) {
  const SweptBounds sample = SeamSearch::sample(query, query.given);
  if (!are_small(query, sample)) return false;
  if (lie_in_one_box(query, sample)) {
    const SweptBounds bounds = seams_.scan(engine, query, query.given, sample);
    if (!are_small(query, bounds)) return false;
    if (lie_in_one_box(query, bounds)) {
      seams_.search(engine, query, query.given, true);
      return true;
    }
  }

  const bool is_between = query.given.is_between();
  const input::View a = proxies_[0].wrap(query, query.set(0));
  const input::View b = is_between ? proxies_[1].wrap(query, query.set(1)) : a;
  const Query wrapped{&a, is_between ? &b : &a, query.given.tolerance, query.given.window};
  const SweptBounds bounds =
      seams_.scan(engine, query, wrapped, SeamSearch::sample(query, wrapped));
  if (!are_small(query, bounds)) return false;
  seams_.search(engine, query, wrapped, true);
  return true;
}

void PeriodicSearch::search_windows(Engine& engine, const PeriodicQuery& query,
                                    const WindowPlan& plan) {
  const bool is_between = query.given.is_between();
  Window window;
  for (std::size_t done = 1; done <= plan.windows; ++done) {
    window.to =
        query.given.window.to * (static_cast<double>(done) / static_cast<double>(plan.windows));
    const input::View a = proxies_[0].place(query, query.set(0), plan, window);
    const input::View b = is_between ? proxies_[1].place(query, query.set(1), plan, window) : a;
    const Query placed{&a, is_between ? &b : &a, query.given.tolerance, window};
    seams_.scan(engine, query, placed, SeamSearch::sample(query, placed));
    seams_.search(engine, query, placed, false);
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

}  // namespace carom::search
