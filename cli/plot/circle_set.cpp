// Counts and names the circles of a plot.
#include "plot/circle_set.hpp"

#include "plot/svg/text.hpp"

namespace carom::plot {

std::size_t CircleSet::size() const {
  return spec_.first.circles.size() + (spec_.second ? spec_.second->circles.size() : 0);
}

std::size_t CircleSet::live() const {
  std::size_t count = 0;
  for_each([&](std::size_t /*id*/, const MovingCircle& /*circle*/) { ++count; });
  return count;
}

std::string CircleSet::name(std::size_t id) const {
  // In characters. A judgement: a longer label would cover its neighbours.
  constexpr std::size_t longest = 24;
  const Series& series = series_of(id);
  return series.name ? readable(series.name(row_of(id)), longest) : std::to_string(row_of(id));
}

}  // namespace carom::plot
