// `Index::slide` as the rest of the library calls it.
#pragma once

#include "index/queries/query_filter.hpp"

namespace carom::index {

/// The input must be valid, and the arithmetic IEEE. `bvhs` is `contents.bvhs()`, or
/// `contents.level.bvhs()` to leave the circles out.
Slide slide(const Contents& contents, Bvhs bvhs, const Circle& circle, Vec2 move, double skin,
            const QueryFilter& filter);

}  // namespace carom::index
