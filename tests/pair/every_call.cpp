#include "pair/every_call.hpp"

#include <memory>
#include <span>

namespace carom::test {
namespace {

/// `out` starts full of `stale`, so a row that is not written shows.
template <class Answer, class Fill>
BatchResult run(std::size_t rows, const Answer& stale, const Fill& fill) {
  const auto out = std::make_unique<Answer[]>(rows);
  for (std::size_t i = 0; i < rows; ++i) out[i] = stale;
  BatchResult result{error_of([&] { fill(std::span(out.get(), rows)); }), true, {}};
  for (std::size_t i = 0; i < rows; ++i) {
    result.rows.push_back(bits(out[i]));
    result.untouched = result.untouched && result.rows.back() == bits(stale);
  }
  return result;
}

using One = const MovingCircle&;
using Many = const Circles&;
using With = const Settings&;

}  // namespace

const std::vector<Call>& calls() {
  static const std::vector<Call> all{
      {.name = "collides",
       .single = [](One a, One b, With s) { return bits(collides(a, b, {s.tolerance})); },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, true, [&](auto out) { batch::collides(a, b, out, {s.tolerance}); });
           }},
      {.name = "relation",
       .single = [](One a, One b, With s) { return bits(relation(a, b, {s.tolerance})); },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, Relation::touching,
                        [&](auto out) { batch::relation(a, b, out, {s.tolerance}); });
           }},
      {.name = "contact",
       .single = [](One a, One b, With s) { return bits(contact(a, b, {s.tolerance})); },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, Contact{},
                        [&](auto out) { batch::contact(a, b, out, {s.tolerance}); });
           }},
      {.name = "contains",
       .single = [](One a, One b, With s) { return bits(contains(a, b, {s.tolerance})); },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, true, [&](auto out) { batch::contains(a, b, out, {s.tolerance}); });
           },
       .names = {"outer", "inner"}},
      {.name = "crossings",
       .single = [](One a, One b, With s) { return bits(crossings(a, b, {s.tolerance})); },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, Crossings{.count = -1},
                        [&](auto out) { batch::crossings(a, b, out, {s.tolerance}); });
           }},
      {.name = "contact_times",
       .single = [](One a, One b, With s) { return bits(contact_times(a, b, {s.tolerance})); },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, std::optional(Interval{1, 0}),
                        [&](auto out) { batch::contact_times(a, b, out, {s.tolerance}); });
           },
       .moving = true},
      {.name = "first_hit",
       .single =
           [](One a, One b, With s) {
             return bits(first_hit(a, b, s.until, {s.tolerance, s.start}));
           },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, std::optional(Hit{}), [&](auto out) {
               batch::first_hit(a, b, out, s.until, {s.tolerance, s.start});
             });
           },
       .moving = true,
       .takes_until = true},
      {.name = "first_hit_time",
       .single =
           [](One a, One b, With s) {
             const auto hit = first_hit(a, b, s.until, {s.tolerance, s.start});
             return hit ? bits(hit->time) : bits(forever);
           },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, -1.0, [&](auto out) {
               batch::first_hit_time(a, b, out, s.until, {s.tolerance, s.start});
             });
           },
       .moving = true,
       .takes_until = true},
      {.name = "closest_approach",
       .single = [](One a, One b,
                    With s) { return bits(closest_approach(a, b, s.until, {s.tolerance})); },
       .batch =
           [](Many a, Many b, std::size_t rows, With s) {
             return run(rows, Approach{.time = -1}, [&](auto out) {
               batch::closest_approach(a, b, out, s.until, {s.tolerance});
             });
           },
       .moving = true,
       .takes_until = true},
  };
  return all;
}

}  // namespace carom::test
