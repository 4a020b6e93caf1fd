// Small worlds that between them use all that saves as format 2. The corpus hashes their runs, and
// the bindings resume their saves.
#pragma once

#include <carom/world.hpp>

namespace carom::corpus {

/// Discs fall with friction through a solid of each kind, and come to rest. Solid 0 is a map of
/// 4 × 2 tiles, solid 1 is a bumper, and disc 0 is a sensor.
World pile();

/// A break on a table whose cushions have their own restitution, with a sensor in one corner.
World pool();

/// Discs of two sizes grow in a wrapping box until they jam. It saves its totals.
World packing();

/// A heavy disc drives a row of light ones into a side, all at restitution 0, beside an inelastic
/// gas.
World collapse();

/// An immovable mallet presses a puck to the rail, and stops.
World air_hockey();

}  // namespace carom::corpus
