// Walks through a tree, which offer every slot that could matter and whose layer meets the mask.
#pragma once

#include "index/tree.hpp"

namespace carom::indexing {

using Visit = FunctionRef<void(std::uint32_t slot)>;

/// The slots whose outlines overlap the probe at time 0.
void walk_overlaps(const Tree& tree, const Outline& probe, std::uint32_t mask, Visit visit);

/// The slots whose outlines meet the probe by `until`, the earliest roughly first. `visit` may
/// lower `until`, and ends the walk by making it negative.
void walk_path(const Tree& tree, const Outline& probe, std::uint32_t mask, const double& until,
               Visit visit);

/// The slots that could be within `gap` of a circle of this radius, whose centre is the probe, the
/// nearest roughly first. `visit` may lower `gap`.
void walk_near(const Tree& tree, const Outline& probe, double radius, std::uint32_t mask,
               const double& gap, Visit visit);

}  // namespace carom::indexing
