// Chooses the image of a pair in a periodic box. Rounded arithmetic only lists the images that may
// be hit, and the exact tests decide among them.
#include "pair/periodic_pair.hpp"

#include "exact/scalar.hpp"
#include "input/period.hpp"
#include "pair/answers.hpp"
#include "pair/time_of_impact.hpp"

namespace carom::pair {
namespace {

template <class Stage>
typename Stage::Number image_offset(Stage& stage, const PeriodicAxis& axis, double k) {
  auto direct = stage.lift(axis.b) - stage.lift(axis.a);
  if (k == 0) return direct;
  const auto shift = stage.lift(k) * stage.lift(axis.period);
  if constexpr (Stage::is_exact) {
    return direct + shift;
  } else {
    // A whole factor brings a product no nearer to underflow, so it adds nothing to the degree.
    return direct + typename Stage::Number{shift.value, shift.error};
  }
}

/// The k that puts the offset above -period / 2, and at most at period / 2.
double nearest_on(const PeriodicAxis& axis) {
  if (axis.period == 0) return 0;
  const auto offset = exact::scalar::two_difference(axis.b, axis.a);
  const double twice = 2 * offset.head;
  if (twice > axis.period || (twice == axis.period && offset.tail > 0)) return -1;
  return twice < -axis.period || (twice == -axis.period && offset.tail <= 0) ? 1 : 0;
}

/// Two doubles whose difference is exactly the offset to image k. There nearly always are such, and
/// with them the open calls can answer, which are quicker than the stages.
bool place_exactly(const PeriodicAxis& axis, double k, double& a, double& b) {
  using exact::scalar::two_sum;
  a = axis.a;
  b = axis.b;
  if (k == 0) return true;
  if (!exact::is_moderate<900>(axis.period)) return false;
  const auto shift = exact::scalar::two_product(k, axis.period);
  const auto direct = two_sum(axis.b, -axis.a);
  const auto offset = two_sum(direct.head, shift.head);
  const auto tails = two_sum(direct.tail, shift.tail);
  const auto rest = two_sum(tails.head, offset.tail);
  a = -rest.head;
  b = offset.head;
  return tails.tail == 0 && rest.tail == 0;
}

/// The relative motion along one axis, measured in periods. It is all 0 if the axis does not wrap.
struct AxisSweep {
  /// The limits of `input::check_images` keep each number here below 2^22, and so its error below
  /// 2^-28.
  static constexpr double slack = 0x1p-20;

  struct Range {
    int first;
    int last;
  };

  /// The images that may come within reach between two fractions of the travel.
  [[nodiscard]] Range images(double from, double to) const {
    const double low = offset + math::min(travel * from, travel * to) - reach - slack;
    const double high = offset + math::max(travel * from, travel * to) + reach + slack;
    return {-static_cast<int>(std::floor(high)), static_cast<int>(std::floor(-low))};
  }

  double offset = 0;
  double travel = 0;
  double reach = 0;
};

/// The sign of e + √p - √q.
template <class Stage>
int sign_with_roots(Stage& stage, const auto& e, const auto& p, const auto& q) {
  const int plain = stage.sign(e);
  const int roots = stage.sign(p - q);
  if (plain * roots >= 0) return plain != 0 ? plain : roots;
  // The larger in magnitude decides, and e² - (√p - √q)² is 2√(pq) - rest.
  const auto rest = p + q - square(e);
  return stage.sign(rest) < 0 ? plain : plain * stage.sign((p + p) * (q + q) - square(rest));
}

}  // namespace

/// A circle for the templates of the open plane. Its centre is a's, plus the offset to an image.
struct PeriodicPair::Shape {
  static Shape of_a(const PeriodicPair& pair) {
    return {{pair.a_.x, pair.a_.y}, {}, {}, {}, pair.a_.r, pair.a_.vx, pair.a_.vy};
  }
  static Shape of_b(const PeriodicPair& pair, Image image) {
    return {{pair.a_.x, pair.a_.y}, pair.x_, pair.y_, image, pair.b_.r, pair.b_.vx, pair.b_.vy};
  }

  template <class Stage>
  friend Vector<typename Stage::Number> centre(Stage& stage, const Shape& shape) {
    return {stage.lift(shape.origin.x) + image_offset(stage, shape.along_x, shape.image.x),
            stage.lift(shape.origin.y) + image_offset(stage, shape.along_y, shape.image.y)};
  }

  Vec2 origin;
  PeriodicAxis along_x;
  PeriodicAxis along_y;
  Vec2 image;
  double r;
  double vx;
  double vy;
};

template <class Stage>
auto PeriodicPair::relative_of(Stage& stage, Image image) const {
  return Relative<typename Stage::Number>{
      {image_offset(stage, x_, image.x), image_offset(stage, y_, image.y)},
      stage.lift(a_.r) + stage.lift(b_.r) + stage.lift(tolerance_)};
}

template <class Stage>
auto PeriodicPair::motion_of(Stage& stage, Image image) const {
  return Motion<typename Stage::Number>{relative_of(stage, image),
                                        velocity(stage, b_) - velocity(stage, a_)};
}

PeriodicPair::Image PeriodicPair::nearest_image() const { return {nearest_on(x_), nearest_on(y_)}; }

bool PeriodicPair::is_as_given(Image image) const {
  const auto agrees = [](double given, const PeriodicAxis& axis, double k) {
    return axis.period == 0 || math::abs((given - (axis.b - axis.a)) / axis.period - k) < 0.5;
  };
  return agrees(b_.x - a_.x, x_, image.x) && agrees(b_.y - a_.y, y_, image.y);
}

bool PeriodicPair::collides() const {
  const Image image = nearest_image();
  return exact::solve(
      [&](auto& stage) { return stage.sign(clearance(relative_of(stage, image))) <= 0; });
}

Contact PeriodicPair::contact() const {
  const Image image = nearest_image();
  if (is_as_given(image)) return pair::contact(a_, b_, tolerance_);
  const Shape a = Shape::of_a(*this);
  const Shape b = Shape::of_b(*this, image);
  return exact::solve([&](auto& stage) { return pair::contact(stage, a, b, tolerance_); });
}

double PeriodicPair::hit_time_of(Image image, double until, Start start) const {
  MovingCircle a = a_;
  MovingCircle b = b_;
  if (place_exactly(x_, image.x, a.x, b.x) && place_exactly(y_, image.y, a.y, b.y))
    return pair::first_hit_time(a, b, until, {tolerance_, start});
  return exact::solve(
      [&](auto& stage) { return hit_time(stage, motion_of(stage, image), until, start); });
}

bool PeriodicPair::precedes(Image first, Image second) const {
  const int lead = exact::solve([&](auto& stage) {
    const auto f = clearance_in_time(this->motion_of(stage, first));
    const auto g = clearance_in_time(this->motion_of(stage, second));
    if (stage.sign(f.c) <= 0 || stage.sign(g.c) <= 0) return stage.sign(g.c - f.c);
    // Each enters at -(b + √Δ) / a, and a is the same for both.
    return sign_with_roots(stage, f.b - g.b, f.discriminant, g.discriminant);
  });
  if (lead != 0) return lead > 0;
  return first.x != second.x ? first.x > second.x : first.y > second.y;
}

PeriodicPair::ImageHit PeriodicPair::earliest_image(double until, Start start,
                                                    bool breaks_ties) const {
  const auto sweep = [&](const PeriodicAxis& axis, double va, double vb) {
    const double side = axis.period;
    if (side == 0) return AxisSweep{};
    return AxisSweep{(axis.b - axis.a) / side,
                     input::periods_moved(vb, until, side) - input::periods_moved(va, until, side),
                     a_.r / side + b_.r / side + tolerance_ / side};
  };
  AxisSweep x = sweep(x_, a_.vx, b_.vx);
  AxisSweep y = sweep(y_, a_.vy, b_.vy);
  if (math::max(x.reach, y.reach) > 0.5) {
    if (!collides()) {
      // The first image to come within reach is the nearest one at that time.
      x.reach = math::min(x.reach, 0.5);
      y.reach = math::min(y.reach, 0.5);
    } else if (start == Start::report) {
      return {nearest_image(), 0};
    }
  }

  // The path is followed in steps of at most one period, until a step ends after the best hit.
  const int steps = 1 + static_cast<int>(math::max(math::abs(x.travel), math::abs(y.travel)));
  ImageHit best;
  double from = 0;
  for (int step = 1; step <= steps; ++step) {
    const double to = static_cast<double>(step) / steps;
    const AxisSweep::Range columns = x.images(from, to);
    const AxisSweep::Range rows = y.images(from, to);
    for (int column = columns.first; column <= columns.last; ++column) {
      for (int row = rows.first; row <= rows.last; ++row) {
        const Image image{static_cast<double>(column), static_cast<double>(row)};
        if (best.time != forever && image.x == best.image.x && image.y == best.image.y) continue;
        const double time = hit_time_of(image, math::min(until, best.time), start);
        if (time == forever) continue;
        if (time < best.time || (breaks_ties && precedes(image, best.image))) best = {image, time};
        if (time == 0 && !breaks_ties) return best;
      }
    }
    // The subnormals cover the rounding of tiny times, and the slack that of all others.
    if (best.time != forever &&
        (best.time + math::least_subnormal) / (until + math::least_subnormal) <= to)
      break;
    from = to;
  }
  return best;
}

double PeriodicPair::first_hit_time(double until, Start start) const {
  return earliest_image(until, start, false).time;
}

std::optional<Hit> PeriodicPair::first_hit(double until, Start start) const {
  const ImageHit hit = earliest_image(until, start, true);
  if (hit.time == forever) return std::nullopt;
  if (is_as_given(hit.image)) return pair::first_hit(a_, b_, until, {tolerance_, start});
  const auto solve = [](const auto& question) { return exact::solve(question); };
  const double exit =
      solve([&](auto& stage) { return exit_time(stage, motion_of(stage, hit.image)); });
  return describe_hit(solve, Shape::of_a(*this), Shape::of_b(*this, hit.image), tolerance_,
                      hit.time, exit);
}

}  // namespace carom::pair
