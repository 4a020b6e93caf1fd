// Ball arithmetic on double-doubles: a stage for questions whose products are too long for
// expansions, but which about 100 bits nearly always decide. Unlike the filter's, its numbers are
// precise enough to round a result correctly, and stay exact for inputs such as small integers.
#pragma once

#include <optional>

#include "exact/stages.hpp"

namespace carom::exact {

/// The true number is within `radius` of head + tail. An overflow leaves a NaN or an infinity.
struct Ball {
  double head = 0;
  double tail = 0;
  double radius = 0;
};

inline Ball operator-(const Ball& a) { return {-a.head, -a.tail, a.radius}; }
Ball operator+(const Ball& a, const Ball& b);
inline Ball operator-(const Ball& a, const Ball& b) { return a + -b; }
Ball operator*(const Ball& a, const Ball& b);

/// The true number must not be negative. Near 0, the result is a ball that holds every number.
Ball square_root(const Ball& a);
/// The same goes for a divisor that is not surely positive.
Ball operator/(const Ball& a, const Ball& b);

/// The double that every number in the ball rounds to, if there is one and it is not near 0.
std::optional<double> nearest_double(const Ball& a);

class BallStage : public FallibleStage {
 public:
  using Number = Ball;
  /// It can tell a number from the midpoint of two doubles, which `round_correctly` needs.
  static constexpr bool is_exact = true;

  static Ball lift(double value) { return {value}; }

  /// The factor covers the tail, and the roundings of the radius as in `Bounded::safe_error`.
  int sign(const Ball& n) {
    doubt_unless(math::is_finite(n.head) &&
                 (math::abs(n.head) > n.radius * (1 + 0x1p-40) || n.radius == 0));
    return sign_of(n.head);
  }

  /// It has no error bound, so it serves only as the guess of `round_correctly`.
  static Real real(const Ball& n) { return n.head; }
};

/// As `solve`, with balls and then big integers.
template <class Question>
auto solve_with_balls(const Question& question) {
  BallStage balls;
  if (const auto answer = question(balls); !balls.in_doubt()) return answer;
  BigStage big;
  return question(big);
}

}  // namespace carom::exact
