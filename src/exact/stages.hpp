// Adaptive exact arithmetic: every decision is tried with a floating-point filter, then with
// floating-point expansions, and last with big integers.
//
// A question is written once, as a function of a stage. It `lift`s its inputs to the stage's
// Number, forms polynomials, and asks for their `sign`, or for a `real` approximation to compute
// figures with. A stage that cannot vouch for an answer returns a harmless one and is then
// `in_doubt`, and `solve` puts the whole question to the next stage.
//
// No stage uses a fused operation, so the same one answers, with the same bits, on every machine.
#pragma once

#include <type_traits>

#include "exact/big.hpp"
#include "exact/bits.hpp"
#include "exact/bounded.hpp"
#include "exact/expansion.hpp"
#include "exact/wide.hpp"
#include "support/math.hpp"

namespace carom::exact {

/// The relative error of `real`. A figure combines few enough reals to stay within 2^-39.
inline constexpr double real_accuracy = 0x1p-42;

inline int sign_of(double value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// What the two stages that compute in doubles share.
class FallibleStage {
 public:
  using Real = double;

  [[nodiscard]] bool in_doubt() const { return in_doubt_; }
  void doubt_unless(bool sure) { in_doubt_ |= !sure; }

 protected:
  /// Reals are zero or within 2^±250, so a product or quotient of four stays in range.
  double vouch(double value, bool accurate) {
    doubt_unless(accurate && is_moderate<250>(value));
    return value;
  }

 private:
  bool in_doubt_ = false;
};

/// The highest degree among today's questions, reached by the discriminant for a wall's face.
inline constexpr int usual_degree = 8;

/// It admits the inputs that are safe up to `MaxDegree`. To ask about a polynomial of a higher
/// degree does not compile: say that degree in `solve<Degree>`.
template <int MaxDegree = usual_degree>
class FilterStage : public FallibleStage {
 public:
  /// The type of an input. Products have other types, so declare them with `auto`.
  using Number = Bounded<1>;
  static constexpr bool is_exact = false;

  static constexpr int input_exponent = input_exponent_for(MaxDegree);
  static_assert(input_exponent > 0, "no range of doubles is safe at so high a degree");

  Number lift(double value) {
    doubt_unless(is_moderate<input_exponent>(value));
    return {value, 0};
  }

  int sign(Bounded<MaxDegree> n) {
    doubt_unless(math::abs(n.value) > n.safe_error() || n.error == 0);
    return sign_of(n.value);
  }

  /// The error is within `real_accuracy` of the value's magnitude plus `scale`.
  Real real(Bounded<MaxDegree> n, Real scale = 0) {
    return vouch(n.value, n.safe_error() <= real_accuracy * (math::abs(n.value) + scale));
  }
};

class ErrorFreeStage : public FallibleStage {
 public:
  using Number = Expansion;
  static constexpr bool is_exact = true;

  static Number lift(double value) { return Number(value); }

  int sign(const Number& n) {
    doubt_unless(!n.lost());
    return sign_of(n.leading());
  }

  Real real(const Number& n, Real /*scale*/ = 0) { return vouch(n.leading(), !n.lost()); }
};

class BigStage {
 public:
  using Number = Big;
  using Real = Wide;
  static constexpr bool is_exact = true;

  static bool in_doubt() { return false; }
  static Number lift(double value) { return Number(value); }
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a copy would allocate
  static const Number& lift(const Number& value) { return value; }
  static int sign(const Number& n) { return n.sign(); }
  static Real real(const Number& n, Real /*scale*/ = 0) { return n.approximate(); }
};

/// The answer of the first stage that has no doubt.
template <int MaxDegree = usual_degree, class Question>
auto solve(const Question& question) {
  FilterStage<MaxDegree> filter;
  if (const auto answer = question(filter); !filter.in_doubt()) [[likely]] {
    return answer;
  }
  ErrorFreeStage error_free;
  if (const auto answer = question(error_free); !error_free.in_doubt()) return answer;
  BigStage big;
  return question(big);
}

}  // namespace carom::exact
