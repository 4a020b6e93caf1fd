#pragma once

#include "exact/stages.hpp"

namespace carom::decimal {

/// The filter, for inputs that are themselves rounded. A sign that it is sure of is the same for
/// the numbers as written and for their nearest doubles. Zero is read only from zero.
class ReadingStage : public exact::FilterStage {
 public:
  Number lift(double value) {
    return {FilterStage::lift(value).value, exact::unit_roundoff * std::abs(value)};
  }
};

/// Whether `ask(stage)` meets a sign that the reading could have changed.
template <class Ask>
bool is_near_tie(const Ask& ask) {
  ReadingStage stage;
  ask(stage);
  return stage.in_doubt();
}

}  // namespace carom::decimal
