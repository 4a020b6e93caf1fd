// A capsule's outline lies on two circles and two lines. A root for one of those is a transition
// just if the centre is then beside that part of the outline. In order of time, the transitions are
// entries and exits by turns.
#include "curved/quick.hpp"
#include "exact/bits.hpp"
#include "pair/answers.hpp"
#include "pair/orientation.hpp"

namespace carom::curved {
namespace {

using exact::scalar::two_difference;

/// A quadratic in time, with a bound on the magnitudes that went into each coefficient.
struct FineQuadratic {
  std::array<Fine, 3> term;
  std::array<double, 3> size;

  [[nodiscard]] double at(double t) const {
    return term[0].head + t * (term[1].head + t * term[2].head);
  }
  [[nodiscard]] double slope_at(double t) const { return term[1].head + 2 * t * term[2].head; }
  [[nodiscard]] double size_at(double t) const { return size[0] + t * (size[1] + t * size[2]); }
  [[nodiscard]] double slope_size_at(double t) const { return size[1] + 2 * t * size[2]; }

  /// The double nearest the root at this guess, or NaN. The bound is as in `prove_root`.
  [[nodiscard]] double rounded_root(double guess) const {
    const Fine t{guess, 0};
    const double value =
        fine_sum(fine_product(fine_sum(fine_product(term[2], t), term[1]), t), term[0]).head;
    const double slope = slope_at(guess);
    const double correction = -value / slope;
    const double slope_error = 0x1p-49 * slope_size_at(guess) + 2 * size[2] * math::abs(correction);
    const double error =
        2 * (0x1p-97 * size_at(guess) + slope_error * math::abs(correction)) / math::abs(slope);
    const double early = guess + (correction - error);
    return 4 * slope_error < math::abs(slope) && early == guess + (correction + error) ? early
                                                                                       : math::nan;
  }
};

enum class WallPart { first_end, face, second_end, unsure };

/// The circle's motion before it stops, measured from the wall's first end.
class WallFrame {
 public:
  explicit WallFrame(const Pairing& pairing) {
    const Trajectory& a = pairing.a;
    const Fine ex = two_difference(pairing.end.x, pairing.b.x);
    const Fine ey = two_difference(pairing.end.y, pairing.b.y);
    const Fine squared = fine_sum(fine_product(ex, ex), fine_product(ey, ey));
    const double root = std::sqrt(squared.head);
    const Fine length{
        root, fine_difference(squared, fine_product({root, 0}, {root, 0})).head / (2 * root)};
    const std::array<Fine, 3> x{two_difference(a.x, pairing.b.x), {a.vx, 0}, {a.ax / 2, 0}};
    const std::array<Fine, 3> y{two_difference(a.y, pairing.b.y), {a.vy, 0}, {a.ay / 2, 0}};
    const std::array<Fine, 3> r{
        fine_sum(exact::scalar::two_sum(a.r, pairing.b.r), {pairing.tolerance, 0}),
        {a.growth, 0},
        {0, 0}};
    for (std::size_t k = 0; k < 3; ++k) {
      height.term[k] = fine_difference(fine_product(ex, y[k]), fine_product(ey, x[k]));
      height.size[k] = math::abs(ex.head * y[k].head) + math::abs(ey.head * x[k].head);
      reach.term[k] = fine_product(length, r[k]);
      reach.size[k] = math::abs(reach.term[k].head);
      along_.term[k] = {ex.head * x[k].head + ey.head * y[k].head, 0};
      along_.size[k] = root * (math::abs(x[k].head) + math::abs(y[k].head) + math::abs(r[k].head));
    }
    squared_length_ = squared.head;
    // No product of four such numbers underflows or overflows.
    for (const double number :
         {ex.head, ey.head, x[0].head, y[0].head, r[0].head, a.vx, a.vy, a.ax, a.ay, a.growth})
      is_moderate &= exact::is_moderate<100>(number);
  }

  /// Which part is nearest at about this time. The margin allows for an unrounded exit.
  [[nodiscard]] WallPart part_at(double time) const {
    const double t = math::max(time, 0.0);
    const double along = along_.at(t);
    const double margin = 0x1p-24 * along_.size_at(t) + 0x1p-48 * squared_length_;
    if (along < -margin) return WallPart::first_end;
    if (along > squared_length_ + margin) return WallPart::second_end;
    return along > margin && along < squared_length_ - margin ? WallPart::face : WallPart::unsure;
  }

  /// Whether the circle moves by next to nothing in this time from the start.
  [[nodiscard]] bool is_brief(double time) const {
    return time * along_.slope_size_at(time) < 0x1p-28 * along_.size[0];
  }

  /// It is positive while the centre is out of reach, on the left (1) or the right (-1).
  [[nodiscard]] FineQuadratic gap_on(double side) const {
    FineQuadratic gap{};
    for (std::size_t k = 0; k < 3; ++k) {
      gap.term[k] =
          fine_difference({side * height.term[k].head, side * height.term[k].tail}, reach.term[k]);
      gap.size[k] = height.size[k] + reach.size[k];
    }
    return gap;
  }

  /// The centre's height above the wall's line, and the reach, both times the wall's length.
  FineQuadratic height{};
  FineQuadratic reach{};
  bool is_moderate = true;

 private:
  FineQuadratic along_{};
  double squared_length_ = 0;
};

Pairing with_end(const Pairing& pairing, WallPart end) {
  const Vec2 centre = end == WallPart::first_end ? Vec2{pairing.b.x, pairing.b.y} : pairing.end;
  return {pairing.a, {centre.x, centre.y, pairing.b.r}, pairing.tolerance};
}

/// Gathers all the transitions up to a time. Each method returns false in doubt.
class WallRoots {
 public:
  WallRoots(const Pairing& pairing, const WallFrame& frame, const Wanted& wanted, double horizon)
      : pairing_(pairing), frame_(frame), wanted_(wanted), horizon_(horizon) {}

  bool find() {
    return add_face(1) && add_face(-1) && add_end(WallPart::first_end) &&
           add_end(WallPart::second_end) &&
           (wanted_.first > 0 || found[0] != Transitions::unrounded);
  }

  Transitions found;

 private:
  bool add(double time, WallPart part) {
    if (time > math::min(horizon_, stop_of(pairing_.a))) return true;
    const WallPart nearest = frame_.part_at(time);
    if (nearest == part) found.add(time);
    return nearest != WallPart::unsure && time < stop_of(pairing_.a);
  }

  bool add_end(WallPart part) {
    const Pairing end = with_end(pairing_, part);
    const bool collides =
        pair::relation(start_of(end.a), start_of(end.b), end.tolerance) != Relation::separate;
    const auto roots =
        quick_pair_transitions(end, {collides, collides ? 1 : 0, Transitions::capacity, horizon_});
    for (int k = 0; roots && k < roots->count(); ++k) {
      if (!add((*roots)[k], part)) return false;
    }
    return roots.has_value();
  }

  // The coefficients that are used are right to 2^-28, and so are the guesses.
  bool add_face(double side) {
    const FineQuadratic gap = frame_.gap_on(side);
    const auto [c, b, a] = gap.term;
    const auto is_sure = [&](std::size_t k) {
      return math::abs(gap.term[k].head) > 0x1p-70 * gap.size[k];
    };
    if (gap.size[1] == 0 && gap.size[2] == 0) return true;
    const double discriminant =
        fine_difference(fine_product(b, b), fine_product({4 * a.head, 4 * a.tail}, c)).head;
    if (!(math::abs(discriminant) >
          0x1p-70 * (gap.size[1] * gap.size[1] + 4 * gap.size[0] * gap.size[2])))
      return false;
    if (discriminant < 0) return true;
    const double half_sum = -(b.head + (b.head < 0 ? -1 : 1) * std::sqrt(discriminant)) / 2;
    const auto add_near = [&](double guess) {
      if (guess < 0 || guess > math::min(horizon_, stop_of(pairing_.a)) * (1 + 0x1p-20))
        return true;
      return guess < 0x1p100 && add(gap.rounded_root(guess), WallPart::face);
    };
    if (gap.size[2] != 0 && !(is_sure(2) && add_near(half_sum / a.head))) return false;

    const double latest = (math::abs(c.head) + 0x1p-90 * gap.size[0]) / math::abs(half_sum);
    if (!frame_.is_brief(latest) || 0x1p20 * latest * gap.size[2] > math::abs(b.head))
      return is_sure(0) && add_near(c.head / half_sum);
    // This root is within rounding of the start. The exact test at time 0 tells on which side.
    const WallPart nearest = frame_.part_at(0);
    if (nearest != WallPart::face) return nearest != WallPart::unsure;
    if (!(frame_.reach.term[0].head > 0x1p10 * latest * gap.size[1]) ||
        latest >= stop_of(pairing_.a) / 2)
      return false;
    if ((b.head > 0) != wanted_.starts_in_contact) return true;
    if (!wanted_.starts_in_contact) return is_sure(0) && add_near(c.head / half_sum);
    found.add(Transitions::unrounded);
    return true;
  }

  const Pairing& pairing_;
  const WallFrame& frame_;
  const Wanted& wanted_;
  double horizon_;
};

}  // namespace

std::optional<Transitions> quick_wall_transitions(const Pairing& pairing, const Wanted& wanted) {
  if (stop_of(pairing.a) == 0) return Transitions();
  const WallFrame frame(pairing);
  if (!frame.is_moderate) return std::nullopt;
  WallRoots soon(pairing, frame, wanted, wanted.until);
  if (!soon.find()) return std::nullopt;
  const int count = soon.found.count();
  const bool lacks_exit = !wanted.is_entry(count) && count >= wanted.first && count < wanted.end;
  if (!lacks_exit || wanted.until == forever) return soon.found;
  WallRoots ever(pairing, frame, wanted, forever);
  return ever.find() ? std::optional(ever.found) : std::nullopt;
}

std::optional<Vec2> quick_wall_normal(const Pairing& pairing, double time) {
  const WallFrame frame(pairing);
  const WallPart part = frame.part_at(time);
  if (!frame.is_moderate || !(time > 0x1p-100 && time < 0x1p100) || part == WallPart::unsure)
    return std::nullopt;
  if (part != WallPart::face) return quick_pair_normal(with_end(pairing, part), time);
  // With no reach the height is 0 at the hit, and its slope tells where the circle came from.
  const bool is_thin = frame.reach.size_at(time) == 0;
  const double side = is_thin ? -frame.height.slope_at(time) : frame.height.at(time);
  const double size = is_thin ? frame.height.slope_size_at(time) : frame.height.size_at(time);
  if (!(math::abs(side) > 0x1p-46 * size)) return std::nullopt;
  const Vec2 left = pair::left_normal(pairing.wall());
  return side > 0 ? Vec2{0 - left.x, 0 - left.y} : left;
}

}  // namespace carom::curved
