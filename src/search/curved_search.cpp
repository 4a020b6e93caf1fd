#include "search/curved_search.hpp"

#include "curved/enclosure.hpp"
#include "curved/hits.hpp"
#include "curved/kernel.hpp"
#include "input/access.hpp"
#include "input/period.hpp"
#include "support/prefetch.hpp"
#include "support/sort.hpp"

namespace carom::search {
namespace {

using input::TrajectoryView;
using TrajectorySets = std::span<const TrajectoryView>;

/// A few live trajectories from all over the sets.
class TrajectorySample {
 public:
  explicit TrajectorySample(TrajectorySets sets) {
    for (const TrajectoryView& set : sets) {
      for (std::size_t i = 0; i < set.size; i += (set.size / 32 + 1) | 1) {
        if (set.layer[i] != 0) drawn_.at(count_++) = &set[i];
      }
    }
  }

  /// The value that this share of the sample lies below, or 0 if it is empty.
  [[nodiscard]] double quantile(double share,
                                FunctionRef<double(const Trajectory&)> value_of) const {
    std::array<double, 64> values{};
    for (std::size_t i = 0; i < count_; ++i) {
      const double value = value_of(*drawn_[i]);
      values[i] = math::is_nan(value) ? forever : value;
    }
    compact_sort(values.data(), values.data() + count_, [](double a, double b) { return a < b; });
    return values[static_cast<std::size_t>(share * static_cast<double>(count_))];
  }

 private:
  std::array<const Trajectory*, 64> drawn_{};
  std::size_t count_ = 0;
};

/// Whether they all move in straight lines as seen from one another.
bool fall_alike(TrajectorySets sets) {
  const Trajectory* first = nullptr;
  for (const TrajectoryView& set : sets) {
    for (std::size_t i = 0; i < set.size; ++i) {
      if (set.layer[i] == 0) continue;
      if (first == nullptr) first = &set[i];
      if (set[i].ax != first->ax || set[i].ay != first->ay || set[i].growth != 0 ||
          set[i].stop != forever)
        return false;
    }
  }
  return true;
}

/// No contact begins after this.
double last_stop(TrajectorySets sets) {
  double last = 0;
  for (const TrajectoryView& set : sets) {
    for (std::size_t i = 0; i < set.size && last != forever; ++i) {
      if (set.layer[i] != 0) last = math::max(last, curved::stop_of(set[i]));
    }
  }
  return last;
}

Circles starts_of(const Trajectories& trajectories) {
  const auto all = detail::Access::trajectories(trajectories);
  return {Columns{{all, &Trajectory::x},
                  {all, &Trajectory::y},
                  {all, &Trajectory::r},
                  {all, &Trajectory::vx},
                  {all, &Trajectory::vy}},
          detail::Access::filters(trajectories)};
}

/// Enough windows that the arcs widen most proxies by no more than a radius, or than a fraction of
/// the distance between neighbours. It is 0 if to test every pair would be quicker.
std::size_t window_count(TrajectorySets sets, const TrajectorySample& sample, double until,
                         Vec2 fall) {
  const auto first = static_cast<double>(sets.front().size);
  const auto second = static_cast<double>(sets.back().size);
  const auto spread = [&](double Trajectory::*field) {
    const auto read = [field](const Trajectory& path) { return path.*field; };
    return sample.quantile(0.75, read) - sample.quantile(0.25, read);
  };
  const double spacing =
      (spread(&Trajectory::x) + spread(&Trajectory::y)) / std::sqrt(math::max(first, second));
  const double radius = sample.quantile(0.5, [](const Trajectory& path) { return path.r; });
  const double widening = sample.quantile(0.75, [&](Trajectory path) {
    path.growth = 0;
    return curved::enclose(path, 0, until, 0, fall).slack;
  });
  const double windows =
      widening > 0 ? 1 + std::sqrt(widening / math::max(radius, spacing / 4)) : 1;
  // A judgement: a window costs each circle as much as two or three tests of a pair.
  const bool is_worthwhile =
      until != forever && windows < 2 + first * second / (3 * (first + second));
  return is_worthwhile ? static_cast<std::size_t>(windows) : 0;
}

std::size_t test_trajectory_pairs(TrajectorySets sets, HitOptions options,
                                  const CandidateBatch& batch) {
  std::size_t found = 0;
  curved::RowBlock block;
  for (std::size_t done = 0; done < batch.count; done += block.count) {
    block.count = math::min(curved::RowBlock::capacity, batch.count - done);
    for (std::size_t i = 0; i < block.count; ++i) {
      block.a[i] = &sets.front()[batch.a[done + i]];
      block.b[i] = &sets.back()[batch.b[done + i]];
      for (const Trajectory* path : {block.a[i], block.b[i]}) {
        prefetch(&path->x);
        prefetch(&path->stop);
      }
    }
    try_hit_times(block, batch.window.to, options);
    for (std::size_t i = 0; i < block.count; ++i) {
      double time = block.times[i];
      if (math::is_nan(time))
        time = curved::first_hit_time({*block.a[i], *block.b[i], options.tolerance},
                                      batch.window.to, options.start);
      if (!batch.window.contains(time)) continue;
      batch.pairs.add(batch.a[done + i], batch.b[done + i], time);
      ++found;
    }
  }
  return found;
}

/// Returns false if one has overflowed.
bool make_proxies(const TrajectoryView& set, Window window, Vec2 fall,
                  std::vector<MovingCircle>& proxies) {
  bool are_finite = true;
  for (std::size_t i = 0; i < set.size; ++i) {
    if (set.layer[i] == 0) continue;
    proxies[i] = curved::enclose(set[i], window.from, window.to, 0, fall).proxy;
    are_finite &= math::is_finite(proxies[i].r);
  }
  return are_finite;
}

}  // namespace

void CurvedSearch::find(Engine& engine, const Trajectories& first, const Trajectories* second,
                        double until, const SearchOptions& options, std::vector<PairHit>& out) {
  const bool is_between = second != nullptr;
  const Trajectories& other = is_between ? *second : first;
  const std::array views{TrajectoryView(first, is_between ? "first" : "trajectories"),
                         TrajectoryView(other, "second")};
  const TrajectorySets sets(views.data(), is_between ? 2 : 1);
  const HitOptions hit_options{options.tolerance, options.start};
  input::check(hit_options);
  input::check_until(until);
  if (input::wraps(options.period))
    throw InvalidInput("period is not 0: a curved search cannot wrap");
  for (const TrajectoryView& set : sets) {
    input::check_shape(set);
    input::check_values(set);
  }

  exact::with_ieee_arithmetic([&] {
    if (fall_alike(sets)) {
      const Circles starts = starts_of(other);
      return engine.find(starts_of(first), is_between ? &starts : nullptr, until, options, out);
    }
    until = math::min(until, last_stop(sets));
    const TrajectorySample sample(sets);
    const Vec2 fall{sample.quantile(0.5, [](const Trajectory& path) { return path.ax; }),
                    sample.quantile(0.5, [](const Trajectory& path) { return path.ay; })};
    const std::size_t count = window_count(sets, sample, until, fall);
    for (std::size_t k = 0; k < sets.size(); ++k) proxies_[k].resize(sets[k].size);
    const input::View a({proxies_[0], detail::Access::filters(first)}, input::Fields::moving,
                        "first");
    const input::View b({proxies_[1], detail::Access::filters(other)}, input::Fields::moving,
                        "second");

    engine.begin(options, a.size, is_between ? b.size : 0);
    Window window;
    for (std::size_t done = 1; window.from <= until; ++done) {
      const double end =
          done < count ? until / static_cast<double>(count) * static_cast<double>(done) : until;
      window.to = math::clamp(end, window.from, until) + 0.0;
      bool fit = count > 0;
      for (std::size_t k = 0; k < sets.size(); ++k)
        fit = fit && make_proxies(sets[k], window, fall, proxies_[k]);
      if (!fit) {
        // Proxies that all lie on one spot make every pair a candidate.
        window.to = until + 0.0;
        for (auto& proxies : proxies_)
          std::fill(proxies.begin(), proxies.end(), MovingCircle{0, 0, 1});
      }
      engine.search({&a, is_between ? &b : &a, options.tolerance, window},
                    [&](const CandidateBatch& batch) {
                      return test_trajectory_pairs(sets, hit_options, batch);
                    });
      if (window.to == until) break;
      window.from = exact::from_bits(exact::bits_of(window.to) + 1);
    }
    engine.sort(out);
  });
}

}  // namespace carom::search
