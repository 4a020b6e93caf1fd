// Proxies for circles that a periodic search cannot take as they are: those that lie in many copies
// of the box, or are large, or move far. A proxy is the image of its circle that is nearest the
// origin when a window starts.
//
// A proxy with its circle's own radius is exact, and small for the whole search. Any other is
// padded. If two circles meet in the window, at any image, then so do their proxies at the image
// that is nearest when the window starts.
#pragma once

#include <optional>
#include <vector>

#include "search/periodic/query.hpp"

namespace carom::search {

/// How the time is cut, so that no proxy moves far within a window.
struct WindowPlan {
  /// Chooses the number of windows that costs least. The circles must be valid.
  static WindowPlan choose(const PeriodicQuery& query);

  /// Whether a circle is too fast or too large for a proxy, and is tested against all others.
  [[nodiscard]] bool leaves_out(const PeriodicQuery& query, const MovingCircle& circle) const;

  /// It is 0 if every circle is left out.
  std::size_t windows = 1;
  bool leaves_any_out = false;
  /// For x and for y, the farthest that a proxy moves in one window.
  std::array<double, 2> travel{};
};

/// The proxies of one set.
class PeriodicProxies {
 public:
  /// Sorts the set's circles into those that get proxies and those that the plan leaves out.
  void divide(const PeriodicQuery& query, const input::View& set, const WindowPlan& plan);

  /// These two return a view of the proxies, in the slots of their circles, which lasts until the
  /// next call. The first only wraps each centre, which is enough if all circles are small.
  input::View wrap(const PeriodicQuery& query, const input::View& set);
  input::View place(const PeriodicQuery& query, const input::View& set, const WindowPlan& plan,
                    Window window);

  /// After `divide`: the set's layers, with 0 for all but the circles that are kept, or left out.
  [[nodiscard]] input::Source<std::uint32_t> kept_layers() const;
  [[nodiscard]] input::Source<std::uint32_t> left_out_layers() const;

 private:
  template <class Adjust>
  input::View fill(const PeriodicQuery& query, input::View set, const Adjust& adjust);

  std::vector<Circle> still_;
  std::vector<MovingCircle> moving_;
  std::vector<std::uint32_t> kept_;
  std::vector<std::uint32_t> left_out_;
};

}  // namespace carom::search
