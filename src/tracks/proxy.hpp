// The proxy of a section: a circle in straight motion that encloses the track throughout a window.
#pragma once

#include "tracks/piece.hpp"

namespace carom::tracks {

struct Proxy {
  /// Time runs from 0 to 1 over the window. Lengths are scaled down, so that none overflows.
  MovingCircle circle;
  /// Whether a shorter window would gain little: the track has few legs in this one, keeps close to
  /// the proxy's centre, and exists for much of the time.
  bool is_tight;
};

/// If two tracks have a gap of at most `margin` in the window, their proxies collide. The margin
/// may be negative or infinite.
Proxy proxy_of(const Section& section, Window window, double margin);

}  // namespace carom::tracks
