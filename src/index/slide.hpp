#pragma once

#include "index/scene.hpp"

namespace carom::index {

/// `Index::slide`, for input that is valid and arithmetic that is IEEE.
Slide slide(const Scene& scene, const Circle& circle, Vec2 move, double skin, const Sieve& sieve);

}  // namespace carom::index
