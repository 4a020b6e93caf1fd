// Plans the windows of a periodic search, and wraps and pads the proxies for each.
#include "search/periodic/proxies.hpp"

#include <bit>

#include "exact/bits.hpp"
#include "input/access.hpp"
#include "pair/periodic_pair.hpp"
#include "search/periodic/live_blocks.hpp"

namespace carom::search {
namespace {

/// A proxy moves at most this many periods in a window.
constexpr double max_window_travel = 0.125;

/// For a magnitude below 2^51.
double nearest_whole(double value) { return (value + 0x1.8p52) - 0x1.8p52; }

/// `pair::wrapped`, several times quicker, and up to a factor of 1 + 2^-14 farther from 0.
class QuickWrap {
 public:
  explicit QuickWrap(double period)
      : period_(period),
        head_(exact::from_bits(exact::bits_of(period) >> 27 << 27)),
        tail_(period - head_),
        inverse_(period == 0 ? 0 : (1 - 0x1p-40) / period) {}

  /// A bad value stays as it is, for the search to name it.
  void wrap_all(double* values, std::size_t count) const {
    if (period_ == 0) return;
    // Without a branch, the compiler makes vector code of these loops. The top bit of `are_near` is
    // cleared by a magnitude of 2^23 periods or more, and by a NaN.
    const std::uint64_t limit = exact::bits_of(period_ * 0x1p23);
    std::uint64_t are_near = exact::sign_bit;
    for (std::size_t i = 0; i < count; ++i) are_near &= exact::magnitude_bits(values[i]) - limit;
    if (are_near != 0) {
      for (std::size_t i = 0; i < count; ++i) values[i] = wrap_near(values[i]);
      return;
    }
    for (double& value : std::span(values, count)) {
      if (math::is_finite(value)) value = pair::wrapped(value, period_);
    }
  }

 private:
  /// It is exact. The head has 26 bits and the tail 27, so both products are. The low inverse keeps
  /// k at 0 up to half a period. Beyond that, each difference is no larger than the smaller of the
  /// value and the period, and is a multiple of its last place.
  [[nodiscard]] double wrap_near(double value) const {
    const double k = nearest_whole(value * inverse_);
    return (value - k * head_) - k * tail_;
  }

  double period_;
  double head_;
  double tail_;
  double inverse_;
};

/// How far a circle moves along x and y in the whole search.
std::array<double, 2> whole_travel(const PeriodicQuery& query, const MovingCircle& circle) {
  const double time = math::max(query.given.window.to, shortest_window);
  return {math::abs(circle.vx - query.drift[0]) * time,
          math::abs(circle.vy - query.drift[1]) * time};
}

/// The fewest windows that suit a circle, as a real number. It is `forever` if none do.
double windows_needed(const PeriodicQuery& query, const MovingCircle& circle) {
  if (circle.r > 0x1p1000) return forever;  // Padding could overflow.
  const auto travel = whole_travel(query, circle);
  double windows = 0;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    if (query.period[axis] != 0)
      windows = math::max(windows, travel[axis] / (query.period[axis] * max_window_travel));
  }
  return windows;
}

template <class Visit>
void for_each_live_circle(const PeriodicQuery& query, const Visit& visit) {
  for (std::size_t k = 0; k < query.sets(); ++k) {
    for (LiveBlocks live(query.set(k)); live.advance();) {
      for (std::size_t i = 0; i < live.count; ++i) visit(k, live[i]);
    }
  }
}

/// Moves a wrapped circle to the image for a window, and pads it if it must be.
MovingCircle padded_proxy(const PeriodicQuery& query, const WindowPlan& plan, Window window,
                          MovingCircle circle) {
  const auto travel = whole_travel(query, circle);
  const double width = 2 * circle.r + query.given.tolerance;
  bool is_exact = plan.windows == 1;
  double padding = 0;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double period = query.period[axis];
    if (period == 0) continue;
    is_exact &= width + travel[axis] <= small_side * period;
    double& centre = axis == 0 ? circle.x : circle.y;
    if (window.from != 0) {
      const double velocity = (axis == 0 ? circle.vx : circle.vy) - query.drift[axis];
      const double k = nearest_whole((centre + velocity * window.from) / period);
      centre -= k * period;
      padding += k != 0 ? (math::abs(k) + 1) * period * 0x1p-50 : 0;
    }
    // The nearest image stays within period / 2 + shift, and the others beyond period / 2 - shift.
    // So if another is within reach, one circle is this wide, and the nearest is within 2·shift of
    // being in reach too. The last term covers the rounding in choosing the nearest.
    const double shift = 2 * plan.travel[axis] + period * 0x1p-20;
    if (width >= period / 2 - shift) {
      padding += 2 * shift;
      is_exact = false;
    }
  }
  if (!is_exact) circle.r = padded_radius(circle.r, padding);
  return circle;
}

}  // namespace

WindowPlan WindowPlan::choose(const PeriodicQuery& query) {
  // Entry i is the cost of leaving out the circles that need up to 2^i windows, and more than half
  // as many. Its unit is one step of a pair call, and a call takes one for each period of travel.
  std::array<double, 25> costs{};
  for_each_live_circle(query, [&](std::size_t k, const MovingCircle& circle) {
    const double needed = math::min(windows_needed(query, circle), 0x1p23);
    const auto others = static_cast<double>(query.set(1 - k).size);
    costs[std::bit_width(static_cast<std::uint32_t>(needed))] +=
        others * (2 + needed * max_window_travel);
  });

  // A judgement: a window costs each circle about as much as three such steps.
  const auto circles = static_cast<double>(query.set(0).size + query.set(1).size) /
                       (query.given.is_between() ? 1 : 2);
  const bool can_be_cut = query.given.window.to > shortest_window * 0x1p100;
  WindowPlan plan;
  double least = forever;
  double left_out = 0;
  for (std::size_t i = costs.size(); i-- > 0; left_out += costs[i]) {
    const std::size_t windows = std::size_t{1} << i;
    const double cost = left_out + 3 * circles * static_cast<double>(windows);
    if (cost > least || (i > 0 && !can_be_cut)) continue;
    least = cost;
    plan.windows = windows;
  }

  for_each_live_circle(query, [&](std::size_t /*k*/, const MovingCircle& circle) {
    if (plan.leaves_out(query, circle)) {
      plan.leaves_any_out = true;
      return;
    }
    const auto whole = whole_travel(query, circle);
    for (std::size_t axis = 0; axis < 2; ++axis) {
      plan.travel[axis] =
          math::max(plan.travel[axis], whole[axis] / static_cast<double>(plan.windows));
    }
  });
  return plan;
}

bool WindowPlan::leaves_out(const PeriodicQuery& query, const MovingCircle& circle) const {
  return windows == 0 || windows_needed(query, circle) > static_cast<double>(windows);
}

void PeriodicProxies::divide(const PeriodicQuery& query, const input::View& set,
                             const WindowPlan& plan) {
  kept_.assign(set.size, 0);
  left_out_.assign(set.size, 0);
  for (LiveBlocks live(set); live.advance();) {
    for (std::size_t i = 0; i < live.count; ++i)
      (plan.leaves_out(query, live[i]) ? left_out_ : kept_)[live.slot(i)] = set.layer[live.slot(i)];
  }
}

input::Source<std::uint32_t> PeriodicProxies::kept_layers() const {
  return detail::Access::open(Column<std::uint32_t>(kept_));
}

input::Source<std::uint32_t> PeriodicProxies::left_out_layers() const {
  return detail::Access::open(Column<std::uint32_t>(left_out_));
}

template <class Adjust>
input::View PeriodicProxies::fill(const PeriodicQuery& query, input::View set,
                                  const Adjust& adjust) {
  const auto fill_list = [&](auto& proxies) {
    const QuickWrap wrap_x(query.period[0]);
    const QuickWrap wrap_y(query.period[1]);
    proxies.resize(set.size);
    for (LiveBlocks live(set); live.advance();) {
      wrap_x.wrap_all(live.block.x, live.count);
      wrap_y.wrap_all(live.block.y, live.count);
      for (std::size_t i = 0; i < live.count; ++i) proxies[live.slot(i)] = adjust(live[i]);
    }
    read_from(set, proxies);
  };
  query.given.is_moving() ? fill_list(moving_) : fill_list(still_);
  return set;
}

input::View PeriodicProxies::wrap(const PeriodicQuery& query, const input::View& set) {
  return fill(query, set, [](const MovingCircle& circle) { return circle; });
}

input::View PeriodicProxies::place(const PeriodicQuery& query, const input::View& set,
                                   const WindowPlan& plan, Window window) {
  input::View kept = set;
  if (plan.leaves_any_out) kept.layer = kept_layers();
  return fill(query, kept, [&](const MovingCircle& circle) {
    return padded_proxy(query, plan, window, circle);
  });
}

}  // namespace carom::search
