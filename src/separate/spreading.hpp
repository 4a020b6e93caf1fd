// Thins out piles before the relaxation, which would need n² pairs for them and many iterations.
//
// A pass cuts the plane into parallel strips. Along each, it moves the circles as little as it can,
// in their order, so that they cover no more than a given fraction of the strip. That is isotonic
// regression, solved by pooling adjacent violators. From pass to pass the strips turn and the
// fraction falls, so a pile grows evenly on all sides.
#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "separate/layout.hpp"
#include "support/math.hpp"
#include "support/sort.hpp"

namespace carom::separation {

inline constexpr double pi = 3.141592653589793;

/// An area fraction just below that at which random discs jam, so that they settle quickly.
inline constexpr double loose_packing = 0.82;

struct StripEntry {
  /// Each layer has strips of its own.
  std::uint32_t layer;
  std::uint32_t particle;
  double strip;
  double along;
};

inline void sort_into_strips(std::vector<StripEntry>& entries) {
  compact_sort(entries.begin(), entries.end(), [](const StripEntry& a, const StripEntry& b) {
    if (a.layer != b.layer) return a.layer < b.layer;
    if (a.strip != b.strip) return a.strip < b.strip;
    return a.along != b.along ? a.along < b.along : a.particle < b.particle;
  });
}

class Spreader {
 public:
  /// `forced` spreads whatever is crowded, even circles that do not overlap or may not meet.
  Spreader(Layout& layout, bool forced)
      : layout_(layout), forced_(forced), breadths_(layout.particles.size()) {}

  /// Strips suit circles of one size, so it goes through the sizes from the largest down.
  void run() {
    for (double limit = forever;;) {
      largest_ = 0;
      for (const Particle& particle : layout_.particles) {
        if (radius_of(particle) < limit) largest_ = math::max(largest_, radius_of(particle));
      }
      if (largest_ == 0) return;
      width_ = 8 * largest_;
      limit = largest_ / 4;
      if (!pass(loose_packing, false) && !pass(loose_packing, false)) continue;
      for (auto excess = static_cast<double>(entries_.size()); excess > 0.004;) {
        excess *= pass(loose_packing + excess, true) || excess < 1 ? 0.75 : 0.4;
      }
      // A container holds a pile back, so that it lags behind the falling fraction.
      for (int round = 0; round < 30 && pass(loose_packing, false); ++round) {
        for (int turn = 0; turn < 5; ++turn) pass(loose_packing, true);
      }
    }
  }

 private:
  /// Consecutive entries that lie end to end, from `start`.
  struct Pool {
    std::size_t first;
    double start;
    double length;
  };

  /// Returns whether any circle has to move. It is moved only if `apply` is set.
  bool pass(double fraction, bool apply) {
    turn();
    entries_.clear();
    for (std::uint32_t i = 0; i < layout_.particles.size(); ++i) {
      const Particle& particle = layout_.particles[i];
      const double r = radius_of(particle);
      if (r > largest_ || r < largest_ / 1024) continue;
      const Point at = particle.home + particle.shift;
      entries_.push_back({forced_ ? 0 : particle.filter.layer, i,
                          lengthwise_ ? 0 : std::floor(cross(direction_, at) / width_),
                          dot(direction_, at)});
    }
    sort_into_strips(entries_);
    bool crowded = false;
    for (std::size_t first = 0, end = 0; first < entries_.size(); first = end) {
      while (end < entries_.size() && entries_[end].strip == entries_[first].strip &&
             entries_[end].layer == entries_[first].layer) {
        ++end;
      }
      crowded |= spread_strip({entries_.data() + first, end - first}, fraction, apply);
    }
    return crowded;
  }

  /// A turn by the golden angle spreads the directions evenly. Slanted strips would be short in a
  /// narrow box, so there every other pass takes the whole box as one strip.
  void turn() {
    const Box box = layout_.box.value_or(Box{});
    const Point size{box.x1 - box.x0, box.y1 - box.y0};
    lengthwise_ = !lengthwise_ && layout_.inradius < 4 * width_ &&
                  math::max(size.x, size.y) > 16 * layout_.inradius;
    if (lengthwise_) {
      direction_ = size.x > size.y ? Point{1, 0} : Point{0, 1};
    } else {
      slant_ = slant_ * -0.7373688780783197 + perpendicular(slant_) * 0.6754902942615238;
      direction_ = slant_;
    }
  }

  bool spread_strip(std::span<const StripEntry> strip, double fraction, bool apply) {
    const Point ends = chord((strip[0].strip + 0.5) * width_);
    const double low = math::min(ends.x, strip.front().along);
    const double high = math::max(ends.y, strip.back().along);
    const auto length_of = [&](const StripEntry& entry) {
      const double r = radius_of(layout_.particles[entry.particle]);
      // Circles pack less tightly beside the sides of a box.
      const double width =
          lengthwise_ ? math::max(2 * layout_.inradius - 0.8 * r, 1.9 * r) : width_;
      return pi * r * r / (width * fraction);
    };
    pools_.clear();
    for (std::size_t i = 0; i < strip.size(); ++i) {
      const double length = length_of(strip[i]);
      pools_.push_back({i, strip[i].along - length / 2, length});
      while (pools_.size() > 1) {
        const Pool last = pools_.back();
        Pool& before = pools_[pools_.size() - 2];
        const double overlap = before.start + before.length - last.start;
        if (math::max(before.start, low) + before.length <=
            math::min(last.start, high - last.length)) {
          break;
        }
        before.length += last.length;
        before.start -= overlap * last.length / before.length;
        pools_.pop_back();
      }
    }
    bool crowded = false;
    std::size_t end = strip.size();
    for (; !pools_.empty(); end = pools_.back().first, pools_.pop_back()) {
      const Pool& pool = pools_.back();
      const auto members = strip.subspan(pool.first, end - pool.first);
      if (!forced_ && !is_pile(members)) continue;
      const double squeeze = math::min(1.0, (high - low) / pool.length);
      double at = math::clamp(pool.start, low, high - pool.length * squeeze);
      for (const StripEntry& entry : members) {
        const double length = length_of(entry) * squeeze;
        const double move = at + length / 2 - entry.along;
        at += length;
        const double breadth = breadths_[entry.particle];
        breadths_[entry.particle] = pool.length;
        // A short move only evens out chance, which the relaxation does with less movement.
        const double ignored = width_ * (!apply ? 2 : lengthwise_ ? 0 : 0.5);
        if (math::abs(move) <= ignored) continue;
        crowded = true;
        if (!apply) return true;
        // A part of the move is enough, since other passes follow. It is less along a thin pile,
        // such as a beeswarm, where the short way out is sideways.
        const double part =
            lengthwise_ ? 1 : 0.35 * exact::square(math::min(1.0, 1.5 * breadth / pool.length));
        shift_by(layout_.particles[entry.particle], (move - std::copysign(ignored, move)) * part);
      }
    }
    return crowded;
  }

  /// It leaves out the shift, so that a particle stays in one class of sizes.
  static double radius_of(const Particle& particle) {
    if (particle.is_point) return 0;
    const double rounding = 0x1p-52 * (math::abs(particle.home.x) + math::abs(particle.home.y));
    return math::max(particle.r + particle.grain + rounding, 1 / longest);
  }

  /// Moves a particle along its strip, but keeps its centre in the container.
  void shift_by(Particle& particle, double distance) const {
    if (!particle.awake) particle.shift = jitter(particle.slot) * radius_of(particle);
    particle.awake = true;
    particle.shift = particle.shift + direction_ * distance;
    Point at = particle.home + particle.shift;
    if (const auto& box = layout_.box) {
      at = {math::clamp(at.x, box->x0, box->x1), math::clamp(at.y, box->y0, box->y1)};
      particle.shift = at - particle.home;
    }
    if (const auto& rim = layout_.rim) {
      const Point outward = at - Point{rim->x, rim->y};
      const double out = length(outward);
      if (out > rim->r) particle.shift = particle.shift - outward * (1 - rim->r / out);
    }
  }

  /// Whether many of them overlap the next. Those of a tight packing, or of one group, do not.
  bool is_pile(std::span<const StripEntry> members) const {
    std::size_t overlaps = 0;
    for (std::size_t i = 1; i < members.size(); ++i) {
      const Particle& a = layout_.particles[members[i - 1].particle];
      const Particle& b = layout_.particles[members[i].particle];
      const Point offset = offset_between(a, b);
      overlaps += may_meet(a.filter, b.filter) &&
                  ((a.awake && b.awake) || dot(offset, offset) < 0.9 * exact::square(a.r + b.r));
    }
    return overlaps * 16 >= members.size();
  }

  /// Where the line that is `across` to the left of the origin enters and leaves the container. If
  /// it misses, the strip has only a corner, and is not bounded.
  Point chord(double across) const {
    double low = -forever;
    double high = forever;
    const auto clip = [&](double from, double to) {
      low = math::max(low, math::min(from, to));
      high = math::min(high, math::max(from, to));
    };
    const Point base = perpendicular(direction_) * across;
    if (const auto& box = layout_.box) {
      if (lengthwise_)
        return {dot(direction_, Point{box->x0, box->y0}), dot(direction_, Point{box->x1, box->y1})};
      clip((box->x0 - base.x) / direction_.x, (box->x1 - base.x) / direction_.x);
      clip((box->y0 - base.y) / direction_.y, (box->y1 - base.y) / direction_.y);
    }
    if (const auto& rim = layout_.rim) {
      const Point centre{rim->x, rim->y};
      const double aside = cross(direction_, centre) - across;
      const double half = std::sqrt(math::max((rim->r - aside) * (rim->r + aside), 0.0));
      clip(dot(direction_, centre) - half, dot(direction_, centre) + half);
    }
    return low < high ? Point{low, high} : Point{-forever, forever};
  }

  Layout& layout_;
  bool forced_;
  /// For each particle, the length of its last pool, which lay in another direction.
  std::vector<double> breadths_;
  /// The largest radius that is being spread, and the width of a strip.
  double largest_ = 0;
  double width_ = 0;
  Point slant_{1, 0};
  Point direction_{};
  bool lengthwise_ = false;
  std::vector<StripEntry> entries_;
  std::vector<Pool> pools_;
};

}  // namespace carom::separation
