// The results that several classes return, as dictionaries.
#pragma once

#include "arguments.hpp"

namespace carom::godot {

inline Dictionary to_godot(Target target) {
  return {{"kind", target.kind}, {"index", target.index}};
}

/// No hit is an empty dictionary, as in Godot's own queries.
inline Dictionary to_godot(const std::optional<Hit>& hit, const Options& options) {
  if (!hit) return {};
  return {{"time", hit->time},
          {"exit", hit->exit},
          {"point", options.vector(hit->point)},
          {"normal", options.vector(hit->normal)},
          {"started_in_contact", hit->started_in_contact},
          {"approaching", hit->approaching}};
}

/// The vector of `convert(item)` for each item, which Godot gets as a packed array.
template <class T, class Range, class Convert>
std::vector<T> column(const Range& items, Convert convert) {
  std::vector<T> values;
  values.reserve(std::size(items));
  for (const auto& item : items) values.push_back(static_cast<T>(convert(item)));
  return values;
}

}  // namespace carom::godot
