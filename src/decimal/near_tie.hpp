#pragma once

#include "exact/stages.hpp"

namespace carom::decimal {

/// The filter, for inputs that are themselves rounded. A sign that it is sure of is the same for
/// the numbers as written and for their nearest doubles. Zero is read only from zero.
class InputErrorStage : public exact::FallibleStage {
 public:
  using Number = exact::Bounded<1>;

  Number lift(double value) {
    doubt_unless(exact::is_moderate<exact::input_exponent_for(exact::usual_degree)>(value));
    return {value, exact::unit_roundoff * std::abs(value)};
  }

  /// It also doubts a value that the reading could change by a millionth. The figures are made from
  /// the same values as the verdicts, so those of the doubles are then right to about six digits.
  int sign(exact::Bounded<exact::usual_degree> n) {
    doubt_unless(std::abs(n.value) > n.safe_error() * 0x1p20 || n.error == 0);
    return exact::sign_of(n.value);
  }
};

/// Whether `ask(stage)` meets a sign that the reading could have changed, or nearly.
template <class Ask>
bool is_near_tie(const Ask& ask) {
  InputErrorStage stage;
  ask(stage);
  return stage.in_doubt();
}

}  // namespace carom::decimal
