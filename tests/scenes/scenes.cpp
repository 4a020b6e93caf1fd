#include "scenes/scenes.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>

#include "scenes/dice.hpp"

namespace carom::scenes {

Filters Crowd::filters() const {
  Filters filters;
  if (!layers.empty()) filters.layer = layers;
  if (!masks.empty()) filters.mask = masks;
  if (!groups.empty()) filters.group = groups;
  return filters;
}

Body Crowd::operator[](std::size_t i) const {
  return {circles[i], layers.empty() ? 1 : layers[i], masks.empty() ? 0xFFFFFFFF : masks[i],
          groups.empty() ? 0 : groups[i]};
}

Crowd Scene::make(std::size_t count, std::uint32_t seed) const {
  Dice dice(seed);
  std::vector<Body> bodies(count);
  for (std::size_t i = 0; i < count; ++i) bodies[i] = body(dice, i, count);
  std::vector<std::pair<double, std::size_t>> shuffle(count);
  for (std::size_t i = 0; i < count; ++i) shuffle[i] = {dice(), i};
  std::sort(shuffle.begin(), shuffle.end());

  Crowd crowd;
  crowd.until = until;
  crowd.circles.reserve(count);
  for (const auto& [rank, i] : shuffle) crowd.circles.push_back(bodies[i].circle);
  const auto column = [&](std::uint32_t Body::*tag) {
    std::vector<std::uint32_t> values;
    if (std::any_of(bodies.begin(), bodies.end(),
                    [&](const Body& b) { return b.*tag != Body{}.*tag; })) {
      for (const auto& [rank, i] : shuffle) values.push_back(bodies[i].*tag);
    }
    return values;
  };
  crowd.layers = column(&Body::layer);
  crowd.masks = column(&Body::mask);
  crowd.groups = column(&Body::group);
  return crowd;
}

const Scene& named(std::string_view name) {
  for (const std::span<const Scene> scenes : {standard(), awkward()}) {
    for (const Scene& scene : scenes) {
      if (scene.name == name) return scene;
    }
  }
  throw std::out_of_range("no scene is named " + std::string(name));
}

}  // namespace carom::scenes
