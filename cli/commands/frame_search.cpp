// Gathers each frame's circles into one array, searches it, and maps the pairs back to rows.
#include "commands/frame_search.hpp"

#include <algorithm>
#include <span>
#include <type_traits>

#include "output/progress.hpp"

namespace carom::cli {
namespace {

/// The circles of one frame, copied side by side. The memory is reused for the next frame.
template <class Set>
class FrameCircles {
 public:
  explicit FrameCircles(const CircleFile& file) : file_(file) {}

  /// The result is valid until the next call.
  Set gather(std::span<const std::uint32_t> rows) {
    const auto copy = [&](const auto& from, auto& to) {
      to.resize(from.empty() ? 0 : rows.size());
      for (std::size_t i = 0; i < to.size(); ++i) to[i] = from[rows[i]];
    };
    copy(file_.filters.layers, filters_.layers);
    copy(file_.filters.masks, filters_.masks);
    copy(file_.filters.groups, filters_.groups);
    if constexpr (std::is_same_v<Set, Trajectories>) {
      copy(file_.trajectories, trajectories_);
      return {trajectories_, filters_.view()};
    } else {
      copy(file_.circles, circles_);
      copy(file_.short_numbers, short_numbers_);
      return {circles_, short_numbers_, filters_.view(),
              [this, rows](std::size_t i) { return file_.written(rows[i]); }};
    }
  }

 private:
  const CircleFile& file_;
  std::vector<MovingCircle> circles_;
  std::vector<decimal::ShortNumbers> short_numbers_;
  std::vector<Trajectory> trajectories_;
  FilterColumns filters_;
};

template <class Set>
Set whole_file(const CircleFile& file) {
  if constexpr (std::is_same_v<Set, Trajectories>) {
    return {file.trajectories, file.filters.view()};
  } else {
    return circles_of(file);
  }
}

template <class Found, class Set>
std::vector<Found> search_each_frame(const Inputs& inputs, const Frames& of_a, const Frames& of_b,
                                     std::size_t max_pairs, const Find<Found, Set>& find) {
  FrameCircles<Set> first(inputs.first());
  FrameCircles<Set> second(inputs.second());
  std::vector<Found> all;
  for (std::uint32_t frame = 0; frame < of_a.size(); ++frame) {
    Progress::reach(static_cast<double>(frame) / static_cast<double>(of_a.size()));
    const auto partner = inputs.has_two_files() ? of_b.find(of_a.value(frame)) : frame;
    if (!partner) continue;
    const auto a_rows = of_a.rows(frame);
    const auto b_rows = of_b.rows(*partner);
    const Set set = first.gather(a_rows);
    for (Found pair : inputs.has_two_files() ? find(set, second.gather(b_rows)) : find(set, set)) {
      pair.a = a_rows[pair.a];
      pair.b = b_rows[pair.b];
      all.push_back(pair);
    }
    if (all.size() > max_pairs && all.size() - max_pairs > decimal::spare_pairs) {
      throw TooManyPairs("the frames hold too many pairs");
    }
  }
  return all;
}

}  // namespace

decimal::WrittenCircles circles_of(const CircleFile& file) {
  return {file.circles, file.short_numbers, file.filters.view(),
          [&file](std::size_t row) { return file.written(row); }};
}

template <class Found, class Set>
std::vector<Found> search_by_frame(const Inputs& inputs, std::size_t max_pairs,
                                   const Find<Found, Set>& find) {
  const std::optional<Frames>& of_a = inputs.first().frames;
  const std::optional<Frames>& of_b = inputs.second().frames;
  if (of_a && of_b) return search_each_frame(inputs, *of_a, *of_b, max_pairs, find);
  const Set first = whole_file<Set>(inputs.first());
  std::vector<Found> all =
      inputs.has_two_files() ? find(first, whole_file<Set>(inputs.second())) : find(first, first);
  // A second file without frames is in every frame, so one search has found the pairs of them all.
  if (of_a) {
    std::stable_sort(all.begin(), all.end(),
                     [&](const Found& p, const Found& q) { return of_a->of(p.a) < of_a->of(q.a); });
  }
  return all;
}

template std::vector<Pair> search_by_frame(const Inputs&, std::size_t,
                                           const Find<Pair, decimal::WrittenCircles>&);
template std::vector<PairHit> search_by_frame(const Inputs&, std::size_t,
                                              const Find<PairHit, decimal::WrittenCircles>&);
template std::vector<PairHit> search_by_frame(const Inputs&, std::size_t,
                                              const Find<PairHit, Trajectories>&);

}  // namespace carom::cli
