// The row-wise calls that go one row at a time. Each returns the bytes of its rows.
#include "row_by_row.hpp"

#include <carom/periodic.hpp>
#include <string>

#include "binding.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

template <class Answer>
nb::object answer_each(std::initializer_list<Operand> operands, const Answer& answer) {
  const Rows<decltype(answer(0))> out(count_rows(operands));
  for_each_row(operands, [&](std::size_t row) { out.span()[row] = answer(row); });
  return out.bytes();
}

/// Calls `call(a[row], b[row], until[row])`.
template <class View, class Call>
nb::object each_pair(nb::handle a, nb::handle b, nb::handle until, const Call& call) {
  const View first(a);
  const View second(b);
  const NumbersView ends(until);
  return answer_each({{"a", first.size()}, {"b", second.size()}, {"until", ends.size()}},
                     [&](std::size_t row) { return call(first[row], second[row], ends[row]); });
}

nb::object periodic_contact_each(nb::handle a, nb::handle b, nb::handle tolerance,
                                 nb::handle period) {
  const CirclesView first(a);
  const CirclesView second(b);
  const PairOptions options = read_options(tolerance);
  const Vec2 box = read_vec2(period, "period");
  return answer_each({{"a", first.size()}, {"b", second.size()}}, [&](std::size_t row) {
    return periodic::contact(first[row], second[row], box, options);
  });
}

nb::object first_hit_each(nb::handle a, nb::handle b, nb::handle until, nb::handle tolerance,
                          nb::handle start, nb::handle period) {
  const HitOptions options = read_options(tolerance, start);
  const std::optional<Vec2> box = read_period(period);
  return each_pair<CirclesView>(
      a, b, until, [&](const MovingCircle& first, const MovingCircle& second, double end) {
        return to_row(box ? periodic::first_hit(first, second, *box, end, options)
                          : first_hit(first, second, end, options));
      });
}

nb::object first_curved_hit_each(nb::handle a, nb::handle b, nb::handle until, nb::handle tolerance,
                                 nb::handle start) {
  const HitOptions options = read_options(tolerance, start);
  return each_pair<TrajectoriesView>(
      a, b, until, [&](const Trajectory& first, const Trajectory& second, double end) {
        return to_row(first_curved_hit(first, second, end, options));
      });
}

nb::object closest_approach_each(nb::handle a, nb::handle b, nb::handle until,
                                 nb::handle tolerance) {
  const PairOptions options = read_options(tolerance);
  return each_pair<CirclesView>(
      a, b, until, [&](const MovingCircle& first, const MovingCircle& second, double end) {
        return closest_approach(first, second, end, options);
      });
}

nb::object wall_contact_each(nb::handle circles, nb::handle wall, nb::handle tolerance) {
  const CirclesView view(circles);
  const Wall one = read_wall(wall, {"wall", nearest_of_many_walls});
  const PairOptions options = read_options(tolerance);
  return answer_each({{"circle", view.size()}},
                     [&](std::size_t row) { return wall_contact(view[row], one, options); });
}

template <class View, auto Call>
nb::object wall_hit_each(nb::handle circles, nb::handle wall, nb::handle until,
                         nb::handle tolerance, nb::handle start) {
  const View view(circles);
  const Wall one = read_wall(wall, {"wall", "put them in an Index"});
  const NumbersView ends(until);
  const HitOptions options = read_options(tolerance, start);
  return answer_each({{"circle", view.size()}, {"until", ends.size()}}, [&](std::size_t row) {
    return to_row(Call(view[row], one, ends[row], options));
  });
}

}  // namespace

std::size_t count_rows(std::initializer_list<Operand> operands) {
  const Operand* many = nullptr;
  for (const Operand& operand : operands) {
    if (operand.size == 1) continue;
    if (many != nullptr && many->size != operand.size) {
      throw InvalidInput(std::string(many->name) + " has " + std::to_string(many->size) +
                         " rows and " + std::string(operand.name) + " has " +
                         std::to_string(operand.size) + ": give as many, or one");
    }
    many = &operand;
  }
  return many == nullptr ? 1 : many->size;
}

void reject_row(const InvalidInput& error, std::size_t row,
                std::initializer_list<Operand> operands) {
  const std::string_view message = error.what();
  const std::string_view name = message.substr(0, message.find_first_of(".[ "));
  for (const Operand& operand : operands) {
    if (operand.name != name || operand.size == 1) continue;
    std::string_view rest = message.substr(name.size());
    if (rest.starts_with("[0]")) rest.remove_prefix(3);
    throw InvalidInput(
        std::string(name).append("[").append(std::to_string(row)).append("]").append(rest));
  }
  throw error;
}

void bind_row_by_row(nb::module_& module) {
  define(module, "periodic_contact_each", periodic_contact_each);
  define(module, "first_hit_each", first_hit_each);
  define(module, "first_curved_hit_each", first_curved_hit_each);
  define(module, "closest_approach_each", closest_approach_each);
  define(module, "wall_contact_each", wall_contact_each);
  define(module, "first_wall_hit_each", wall_hit_each<CirclesView, first_wall_hit>);
  define(module, "first_curved_wall_hit_each",
         wall_hit_each<TrajectoriesView, first_curved_wall_hit>);
}

}  // namespace carom::python
