// The pair calls, row by row. Each returns the bytes of its rows.
#include <carom/batch.hpp>

#include "binding.hpp"
#include "gil.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

template <class View = CirclesView>
class Operands {
 public:
  Operands(nb::handle a, nb::handle b) : a_(a), b_(b) {}

  template <class Row, class Call, class... Options>
  nb::object rows(Call call, Options... options) const {
    const Rows<Row> out(size());
    run(call, out.span(), options...);
    return out.bytes();
  }

  template <class Value, class Call, class... Options>
  nb::object rows_or_misses(Call call, Options... options) const {
    std::vector<std::optional<Value>> out(size());
    run(call, std::span(out), options...);
    return to_rows(out, [&](const std::optional<Value>& value) { return to_row(value); });
  }

 private:
  [[nodiscard]] std::size_t size() const { return (a_.size() == 1 ? b_ : a_).size(); }

  template <class Call, class... Arguments>
  void run(Call call, Arguments... arguments) const {
    without_gil([&] { call(a_.circles(), b_.circles(), arguments...); });
  }

  View a_;
  View b_;
};

template <class Row, auto Call>
nb::object still_rows(nb::handle a, nb::handle b, nb::handle tolerance) {
  return Operands<>(a, b).rows<Row>(Call, read_options(tolerance));
}

nb::object contact_times_rows(nb::handle a, nb::handle b, nb::handle tolerance) {
  return Operands<>(a, b).rows_or_misses<Interval>(batch::contact_times, read_options(tolerance));
}

template <class View, auto Call>
nb::object first_hit_rows(nb::handle a, nb::handle b, nb::handle until, nb::handle tolerance,
                          nb::handle start) {
  return Operands<View>(a, b).template rows_or_misses<Hit>(Call, read_number(until, "until"),
                                                           read_options(tolerance, start));
}

template <class View, auto Call>
nb::object first_hit_time_rows(nb::handle a, nb::handle b, nb::handle until, nb::handle tolerance,
                               nb::handle start) {
  return Operands<View>(a, b).template rows<double>(Call, read_number(until, "until"),
                                                    read_options(tolerance, start));
}

nb::object closest_approach_rows(nb::handle a, nb::handle b, nb::handle until,
                                 nb::handle tolerance) {
  return Operands<>(a, b).rows<Approach>(batch::closest_approach, read_number(until, "until"),
                                         read_options(tolerance));
}

}  // namespace

void bind_batches(nb::module_& module) {
  define(module, "collides_rows", still_rows<bool, batch::collides>);
  define(module, "relation_rows", still_rows<Relation, batch::relation>);
  define(module, "contact_rows", still_rows<Contact, batch::contact>);
  define(module, "contains_rows", still_rows<bool, batch::contains>);
  define(module, "crossings_rows", still_rows<Crossings, batch::crossings>);
  define(module, "contact_times_rows", contact_times_rows);
  define(module, "first_hit_rows", first_hit_rows<CirclesView, batch::first_hit>);
  define(module, "first_hit_time_rows", first_hit_time_rows<CirclesView, batch::first_hit_time>);
  define(module, "closest_approach_rows", closest_approach_rows);
  define(module, "first_curved_hit_rows",
         first_hit_rows<TrajectoriesView, batch::first_curved_hit>);
  define(module, "first_curved_hit_time_rows",
         first_hit_time_rows<TrajectoriesView, batch::first_curved_hit_time>);
}

}  // namespace carom::python
