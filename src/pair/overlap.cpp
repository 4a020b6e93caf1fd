// The overlap tests, each put to the stages in turn.
#include "pair/overlap.hpp"

#include "pair/answers.hpp"
#include "pair/crossings.hpp"

namespace carom::pair {

Relation relation(const Circle& a, const Circle& b, double tolerance) {
  return exact::solve([&](auto& stage) { return relation(stage, a, b, tolerance); });
}

Contact contact(const Circle& a, const Circle& b, double tolerance) {
  return exact::solve([&](auto& stage) { return contact(stage, a, b, tolerance); });
}

bool contains(const Circle& outer, const Circle& inner, double tolerance) {
  return exact::solve([&](auto& stage) { return contains(stage, outer, inner, tolerance); });
}

Crossings crossings(const Circle& a, const Circle& b, double tolerance) {
  return exact::solve([&](auto& stage) { return crossings(stage, a, b, tolerance); });
}

}  // namespace carom::pair
