// `separate`: checks the input, has the solver propose centres, and judges them exactly.
#include <carom/search.hpp>
#include <carom/separate.hpp>
#include <cmath>
#include <utility>
#include <vector>

#include "exact/environment.hpp"
#include "input/checks.hpp"
#include "pair/overlap.hpp"
#include "separate/container.hpp"
#include "separate/relaxation.hpp"
#include "separate/spreading.hpp"
#include "support/ldexp.hpp"

namespace carom {
namespace separation {
namespace {

void check_options(const SeparateOptions& options) {
  input::check_closely(options.gap, "gap", false);
  if (options.inside_circle) input::check(*options.inside_circle, "inside_circle");
  if (const auto& box = options.inside) {
    input::check_finite(box->x0, "inside.x0");
    input::check_finite(box->y0, "inside.y0");
    input::check_finite(box->x1, "inside.x1");
    input::check_finite(box->y1, "inside.y1");
    if (box->x1 <= box->x0) throw InvalidInput("inside.x1 is not greater than inside.x0");
    if (box->y1 <= box->y0) throw InvalidInput("inside.y1 is not greater than inside.y0");
  }
}

bool keeps_gap(const Circle& a, const Circle& b, double gap) {
  return exact::solve([&](auto& stage) {
    const auto pair = pair::relative(stage, a, b);
    return pair::compare_distance(stage, pair.offset, pair.reach + stage.lift(gap)) >= 0;
  });
}

double magnitude_of(const Circle& circle, double gap) {
  return math::max(math::max(circle.r, gap), math::max(math::abs(circle.x), math::abs(circle.y)));
}

class Separator {
 public:
  /// It takes the live circles up to the magnitude `ceiling`. `homes` has one for each slot.
  Separator(const input::View& view, const SeparateOptions& options, std::vector<Circle>& homes,
            double ceiling)
      : options_(options), homes_(homes) {
    for (std::uint32_t slot = 0; slot < view.size; ++slot) {
      if (view.layer[slot] == 0 || magnitude_of(homes[slot], options.gap) > ceiling) continue;
      const bool is_point = homes[slot].r == 0 && options.gap == 0;
      layout_.particles.push_back(
          {.filter = input::filter_of(view, slot), .slot = slot, .is_point = is_point});
      if (!is_point) ++layout_.disc_count;
    }
    layout_.is_filtered = view.is_filtered();
    circles_.resize(layout_.particles.size());
  }

  /// Moves the homes, adds to `iterations`, and returns whether the circles are separated.
  bool run(std::uint32_t& iterations) {
    if (circles_.empty()) return true;
    const bool separated = solve(iterations);
    for (std::size_t i = 0; i < circles_.size(); ++i) {
      homes_[layout_.particles[i].slot] = circles_[i];
    }
    return separated;
  }

 private:
  bool solve(std::uint32_t& iterations) {
    scale_layout();
    const bool may_fit = shrink_to_fit();
    for (int attempt = 0; attempt < 8; ++attempt) {
      Spreader(layout_, /*forced=*/attempt > 0).run();
      sort_by_place();
      place(nullptr);
      try {
        if (may_fit && judge(false)) return true;
        Relaxation relaxation(layout_, iterations, options_.max_iterations);
        const bool accepted = relaxation.run([&](bool settled) {
          place(&relaxation);
          return !may_fit || judge(settled);
        });
        if (!accepted) place(&relaxation);
        return accepted && may_fit;
      } catch (const TooManyPairs&) {
        enlarge_tiny_circles(attempt);
      }
    }
    return false;
  }

  /// A pile outlasts spreading if filters hide it, if large circles sweep tiny ones together, or if
  /// circles of very many sizes are nested. The last two end when the tiny ones are given more
  /// room.
  void enlarge_tiny_circles(int attempt) {
    for (Particle& particle : layout_.particles) {
      const double scale = attempt == 0 ? length(particle.shift) : largest_radius_;
      particle.grain += math::ldexp(scale, 4 * attempt - 32);
    }
  }

  /// Chooses the solver's unit, and fills in the layout.
  void scale_layout() {
    double largest = math::least_subnormal;
    for (const Particle& particle : layout_.particles) {
      largest = math::max(largest, magnitude_of(homes_[particle.slot], options_.gap));
    }
    exponent_ = 280 - std::ilogb(largest);
    layout_.bound = scaled(math::largest);
    const double least = scaled(math::least_subnormal);
    const double half_gap = scaled(options_.gap) / 2;
    for (Particle& particle : layout_.particles) {
      const Circle& home = homes_[particle.slot];
      particle.home = {scaled(home.x), scaled(home.y)};
      particle.r = scaled(home.r) + half_gap;
      particle.grain = least > 1 / longest ? least : 0;
    }
    if (const auto& box = options_.inside) {
      layout_.box = {scaled(box->x0) - half_gap, scaled(box->y0) - half_gap,
                     scaled(box->x1) + half_gap, scaled(box->y1) + half_gap};
    }
    // A rim whose square would overflow is left to `clamp_inside`.
    if (const auto& rim = options_.inside_circle; rim && scaled(rim->r) < 0x1p500) {
      layout_.rim = {scaled(rim->x), scaled(rim->y), scaled(rim->r) + half_gap};
    }
  }

  /// Returns false if the circles are sure not to fit. They are then shrunk until they do, so that
  /// the solver soon ends, with the overlaps shared evenly.
  bool shrink_to_fit() {
    double room = forever;
    if (const auto& box = options_.inside) {
      const double width = scaled(box->x1 - box->x0 + options_.gap);
      const double height = scaled(box->y1 - box->y0 + options_.gap);
      room = math::max(width * height, 1 / longest / longest);
      layout_.inradius = math::min(width, height) / 2;
    }
    if (const auto& rim = layout_.rim) {
      room = math::min(room, pi * rim->r * rim->r);
      layout_.inradius = math::min(layout_.inradius, rim->r);
    }
    double area = 0;
    input::CollisionFilter common{0xFFFFFFFF, 0xFFFFFFFF, 0};
    for (const Particle& particle : layout_.particles) {
      if (particle.filter.group == 0) area += pi * particle.r * particle.r;
      largest_radius_ = math::max(largest_radius_, particle.r);
      common.layer &= particle.filter.layer;
      common.mask &= particle.filter.mask;
    }
    room = math::min(room, 4 * exact::square(layout_.bound + largest_radius_));
    // The allowance is for the rounding of `area` and `room`.
    const bool overfull = may_meet(common, common) && area > room * 1.001;
    if (!overfull && largest_radius_ <= layout_.inradius * 1.001) return true;
    const double factor = overfull ? std::sqrt(0.75 * room / area) : 1;
    for (Particle& particle : layout_.particles) {
      particle.r = math::min(particle.r * factor, layout_.inradius);
      particle.awake = true;
    }
    return false;
  }

  /// Puts neighbours near each other in memory, in rows a few circles high, and the points last.
  void sort_by_place() {
    auto& particles = layout_.particles;
    double sum = 1 / longest;
    for (const Particle& particle : particles) sum += particle.r;
    const double rows_per_unit = static_cast<double>(particles.size()) / (8 * sum);
    std::vector<StripEntry> entries(particles.size());
    for (std::uint32_t i = 0; i < particles.size(); ++i) {
      const Point at = particles[i].home + particles[i].shift;
      entries[i] = {particles[i].is_point, i, std::floor(at.y * rows_per_unit), at.x};
    }
    sort_into_strips(entries);
    const std::vector<Particle> unsorted = particles;
    for (std::size_t i = 0; i < particles.size(); ++i) particles[i] = unsorted[entries[i].particle];
  }

  /// Turns the shifts into centres. Rounding them drops the solver's noise, so that a circle that
  /// is pushed along x keeps its y.
  void place(const Relaxation* relaxation) {
    for (std::size_t i = 0; i < circles_.size(); ++i) {
      const auto moved = [&](double home, double shift) {
        if (relaxation != nullptr) {
          shift = std::round(shift / relaxation->resolution(i)) * relaxation->resolution(i);
        }
        if (shift == 0) return home;
        return math::clamp(home + math::ldexp(shift, -exponent_), -math::largest, math::largest);
      };
      const Circle& home = homes_[layout_.particles[i].slot];
      const Point shift = layout_.particles[i].shift;
      circles_[i] =
          clamp_inside({moved(home.x, shift.x), moved(home.y, shift.y), home.r}, options_);
    }
  }

  /// The exact test. It wakes the circles that fail. If the solver has `settled`, it cannot see
  /// what is wrong with them, so they also get more room.
  bool judge(bool settled) {
    std::vector<bool> failed(circles_.size());
    for (std::size_t i = 0; i < circles_.size(); ++i) failed[i] = !is_inside(circles_[i], options_);
    // A search among subnormal numbers is slow, and enlarging them is exact.
    const double zoom = exponent_ > 700 ? 0x1p800 : 1;
    std::vector<Circle> zoomed = circles_;
    for (Circle& circle : zoomed) circle = {circle.x * zoom, circle.y * zoom, circle.r * zoom};
    const double gap = options_.gap * zoom;
    Searcher searcher;
    for_each_pair(layout_, zoomed, gap, searcher, [&](Pair pair) {
      if (!keeps_gap(zoomed[pair.a], zoomed[pair.b], gap)) {
        failed[pair.a] = failed[pair.b] = true;
      }
    });
    bool passed = true;
    for (std::size_t i = 0; i < circles_.size(); ++i) {
      if (!failed[i]) continue;
      Particle& particle = layout_.particles[i];
      if (settled) particle.grain = 4 * particle.grain + 0x1p-40 * size_of(particle);
      particle.awake = true;
      passed = false;
    }
    return passed;
  }

  double scaled(double length) const { return math::ldexp(length, exponent_); }

  const SeparateOptions& options_;
  /// In the caller's units: each live circle at its nearest place inside, and where it is now.
  std::vector<Circle>& homes_;
  std::vector<Circle> circles_;
  Layout layout_;
  /// The solver's lengths are the caller's times two to this power.
  int exponent_ = 0;
  double largest_radius_ = 0;
};

Separation separate_checked(const input::View& view, const SeparateOptions& options) {
  std::vector<Circle> homes(view.size);
  double largest = 0;
  for (std::size_t slot = 0; slot < view.size; ++slot) {
    if (view.layer[slot] == 0) continue;
    homes[slot] = clamp_inside(view[slot], options);
    largest = math::max(largest, magnitude_of(homes[slot], options.gap));
  }
  Separation result;
  // Beside one circle at 1e300, those of a usual size are below the solver's range, so they go
  // first.
  for (int exponent = -2000; exponent <= 0; exponent += 500) {
    result.separated =
        Separator(view, options, homes, math::ldexp(largest, exponent)).run(result.iterations);
  }
  result.positions.resize(view.size);
  for (std::size_t slot = 0; slot < view.size; ++slot)
    result.positions[slot] = {homes[slot].x, homes[slot].y};
  return result;
}

}  // namespace
}  // namespace separation

Separation separate(const Circles& circles, const SeparateOptions& options) {
  const input::View view(circles, input::Fields::still, "circles");
  input::check_shape(view);
  return exact::with_ieee_arithmetic([&] {
    input::check_values(view);
    separation::check_options(options);
    return separation::separate_checked(view, options);
  });
}

}  // namespace carom
