// Checks a disc's radius, growth or deceleration without setting it.
#pragma once

#include <carom/world.hpp>

#include "reading.hpp"

namespace carom::python {

/// `World::set_radius`, `set_growth` or `set_deceleration`.
using Setter = void (World::*)(Handle, double);

/// The library sets these for one disc at a time, so a bad value would leave a call for many half
/// done. Each value is therefore tried first on a stand-in, in a world with the same options. That
/// keeps the rules in the library, and costs nothing for the discs that the call leaves alone.
class Rehearsal {
 public:
  explicit Rehearsal(const WorldOptions& options);

  /// Throws InvalidInput, naming the place, if the real world would refuse this value for the disc.
  void check(Setter set, const Disc& disc, double value, const Place& place);

 private:
  World world_;
  Handle movable_;
  Handle immovable_;
  Handle sensor_;
};

}  // namespace carom::python
