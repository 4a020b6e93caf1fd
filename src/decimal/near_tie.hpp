// Detects near ties: inputs for which rounding the written decimals to doubles could change an
// answer. It runs the library's floating-point filter with half an ulp of error on each input.
#pragma once

#include "exact/stages.hpp"

namespace carom::decimal {

/// A filter stage whose inputs are themselves rounded. A sign that it is sure of is the same for
/// the numbers as written and for their nearest doubles. An input of 0 has no error, since the
/// readers refuse a non-zero number that rounds to 0.
class InputErrorStage : public exact::FallibleStage {
 public:
  using Number = exact::Bounded<1>;

  Number lift(double value) {
    doubt_unless(exact::is_moderate<exact::input_exponent_for(exact::usual_degree)>(value));
    return {value, exact::unit_roundoff * std::abs(value)};
  }

  /// It also doubts a value that rounding the inputs could change by 2⁻²⁰, about a millionth. Gaps,
  /// times and normals are made from the same values as the verdicts, so those of the doubles are
  /// then right to the six digits that a table prints.
  int sign(exact::Bounded<exact::usual_degree> n) {
    doubt_unless(std::abs(n.value) > n.safe_error() * 0x1p20 || n.error == 0);
    return exact::sign_of(n.value);
  }
};

/// Whether `ask(stage)` takes a sign that rounding the inputs could have changed, or nearly so.
template <class Ask>
bool is_near_tie(const Ask& ask) {
  InputErrorStage stage;
  ask(stage);
  return stage.in_doubt();
}

}  // namespace carom::decimal
