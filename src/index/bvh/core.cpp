// The core is fitted to a sample of centres, by their median and their median distance from it.
#include "index/bvh/core.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "support/math.hpp"

namespace carom::index {
namespace {

/// If a quarter of the shapes are far away, they are the majority in one such sample of 800. If a
/// tenth are, it is one in 10^8.
constexpr std::size_t core_sample_size = 31;

/// Among a few hundred shapes that sample would cost as much as the rest of a build, and a poor
/// origin does less harm. With this one, the chances are one in 60 and one in 30,000.
constexpr std::size_t small_core_sample_size = 15;
constexpr std::size_t most_for_small_sample = 512;

/// Among shapes that fill a square evenly, the median distance is the side over √8.
constexpr double side_per_distance = 2.83;

template <class Value>
double median_over(std::span<Vec2> sample, const Value& value_of) {
  std::array<double, core_sample_size> values{};
  std::transform(sample.begin(), sample.end(), values.begin(), value_of);
  // Counting the smaller values takes no branch that is hard to predict.
  double median = -forever;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    std::size_t smaller = 0;
    for (std::size_t k = 0; k < sample.size(); ++k) smaller += values[k] < values[i] ? 1 : 0;
    median = math::max(median, smaller <= sample.size() / 2 ? values[i] : -forever);
  }
  return median;
}

}  // namespace

Core find_core(std::size_t slots, FunctionRef<std::optional<Square>(std::size_t)> square_of) {
  // Steps of the golden ratio reach every slot once, and keep in time with no pattern in the list.
  auto step = static_cast<std::size_t>(0.618 * static_cast<double>(slots));
  while (std::gcd(step, slots) != 1) ++step;

  // A place counts once, since a game may park most of a pool of circles on one far spot.
  std::array<Vec2, core_sample_size> places{};
  const std::size_t wanted =
      slots > most_for_small_sample ? core_sample_size : small_core_sample_size;
  std::size_t count = 0;
  for (std::size_t tried = 0, slot = 0; tried < slots && count < wanted; ++tried) {
    const std::optional<Square> square = square_of(slot);
    slot = (slot + step) % slots;
    const auto is_same = [&](Vec2 place) {
      return place.x == square->centre.x && place.y == square->centre.y;
    };
    if (square && std::none_of(places.begin(), places.begin() + count, is_same))
      places[count++] = square->centre;
  }
  // An even sample is joined by (0, 0), which settles a tie in favour of the nearer half.
  const auto sample = std::span(places).first(count | 1);

  const Vec2 origin{median_over(sample, [](Vec2 place) { return place.x; }),
                    median_over(sample, [](Vec2 place) { return place.y; })};
  // From an origin beyond the range of floats, a query near (0, 0) could cull nothing. That is a
  // fair price for a crowd out there, but not for a few strays.
  const Vec2 middle = count == 1 ? places[0] : origin;
  if (count < wanted && math::abs(middle.x) + math::abs(middle.y) > largest_size / 2) return {};
  if (count < 2) return {middle};
  const double distance = median_over(sample, [&](Vec2 place) {
    return math::max(math::abs(place.x - origin.x), math::abs(place.y - origin.y));
  });
  const double side = math::min(side_per_distance * distance, largest_size);
  // The factor is a judgement. It leaves room for a level that is far from square or from even.
  return {origin, static_cast<float>(3 * side),
          static_cast<float>(side / std::sqrt(static_cast<double>(slots)))};
}

}  // namespace carom::index
