// The narrow phases of a periodic search. A pair may be a candidate at several images and in
// several windows, and is reported at only one: the image that is nearest when a window starts, in
// the window that holds its earliest hit.
#pragma once

#include "search/narrow_phase/narrow_phase.hpp"
#include "search/periodic/query.hpp"

namespace carom::search {

/// Copies of circles that lie along a seam, some of them moved across it.
struct Ghosts {
  ShapeList<MovingCircle> list;
  /// The slot of each one's circle.
  std::vector<Slot> slots;
};

class ImagePairs {
 public:
  /// `placed` holds the proxies of one window, or the caller's circles if they serve as their own.
  ImagePairs(const PeriodicQuery& query, const Query& placed) : query_(query), placed_(placed) {}

  /// For candidates among the proxies themselves.
  [[nodiscard]] std::size_t test_unshifted(const CandidateBatch& batch) const;

  /// For candidates between two lists of ghosts, which `seam` views.
  [[nodiscard]] std::size_t test_ghosts(const Query& seam, const std::array<Ghosts, 2>& ghosts,
                                        ImageShift shift, const CandidateBatch& batch) const;

 private:
  /// Tests the caller's circles if `shift` is their nearest image, and returns how many it added.
  [[nodiscard]] std::size_t test_if_nearest(Slot a, Slot b, ImageShift shift,
                                            const CandidateBatch& batch) const;

  const PeriodicQuery& query_;
  const Query& placed_;
};

/// For candidates that each arrive once, whatever their places. Within one set, it drops those that
/// do not have a < b.
std::size_t test_every_image(const PeriodicQuery& query, const CandidateBatch& batch);

}  // namespace carom::search
