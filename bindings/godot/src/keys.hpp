// The options that several methods share, with their help.
#pragma once

#include "gdextension/classes.hpp"

namespace carom::godot {

namespace key {

constexpr Key doubles{
    "doubles",
    "if `true`, vectors come back as a [PackedFloat64Array] of x and y, not rounded to 32 bits."};
constexpr Key tolerance{"tolerance", "a gap of at most this counts as touching. The default is 0."};
constexpr Key start{"start", "a [enum Carom.Start], for what is already in contact at time 0."};
constexpr Key period{"period",
                     "the width and height of a box that wraps. An axis of 0 does not wrap."};
constexpr Key max_pairs{"max_pairs",
                        "to find more pairs is an error, rather than fill the memory."};
constexpr Key layer{"layer", "the layers that it is on, as bits. The default is 1."};
constexpr Key query_layer{"layer", "the layers that the query is on, as bits. The default is all."};
constexpr Key mask{"mask",
                   "the layers that it meets. The default is all. Each of two things must have the "
                   "other in its mask."};
constexpr Key group{"group", "things in the same group do not meet, unless it is 0, the default."};
constexpr Key mass{"mass",
                   "above 0, and 1 by default. Nothing pushes a circle whose mass is `INF`."};
constexpr Key hold_still{"hold_still", "if `true`, the circles stand still during the cast."};

}  // namespace key

/// The last parameter of a method: a dictionary that may have these keys.
template <class... Keys>
Parameter options_with(Keys... keys) {
  return Parameter(std::vector<Key>{keys...});
}

}  // namespace carom::godot
