#include "cast.hpp"

#include "text.hpp"

namespace carom::plot {

std::size_t Cast::slots() const {
  return scene_.first.circles.size() + (scene_.second ? scene_.second->circles.size() : 0);
}

std::size_t Cast::live() const {
  std::size_t count = 0;
  for_each([&](std::size_t /*slot*/, const MovingCircle& /*circle*/) { ++count; });
  return count;
}

std::string Cast::name(std::size_t slot) const {
  constexpr std::size_t longest = 24;
  const Set& set = set_of(slot);
  return set.name ? readable(set.name(row_of(slot)), longest) : std::to_string(row_of(slot));
}

}  // namespace carom::plot
