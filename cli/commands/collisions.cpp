// `carom collisions`: prints the pairs that collide now, the circles that leave the container, and
// a summary.
#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/inputs.hpp"
#include "commands/queries.hpp"
#include "commands/reporting.hpp"
#include "output/format.hpp"
#include "output/plot_file.hpp"
#include "output/row_names.hpp"
#include "output/streams.hpp"
#include "output/table.hpp"

namespace carom::cli {
namespace {

void put_contact(Table& table, const Contact& contact) {
  table.text(name_of(contact.relation)).number(contact.gap);
  table.vector(contact.point).vector(contact.normal);
}

/// Names the side of the box that has this outward normal.
std::string_view side_of(Vec2 normal) {
  return side_names[(normal.x == 0 ? 2 : 0) + (normal.x + normal.y > 0 ? 1 : 0)];
}

}  // namespace

Status run_collisions(const Request& request) {
  Inputs inputs(request);
  PlotFile plot_file(request, inputs, /*moving=*/false);
  Table table(request.format,
              after_frame(inputs.first(), {"a", "b", "relation", "gap", "x", "y", "nx", "ny"}));
  RelationCounts counts;
  DeepestOverlap deepest;
  query_collisions(inputs, request.query, [&](Pair pair, const Contact& contact) {
    put_frame(table, inputs.first(), pair.a);
    put_name(table, inputs.first(), pair.a);
    put_name(table, inputs.second(), pair.b);
    put_contact(table, contact);
    counts.add(contact.relation);
    deepest.add(contact.relation, contact.gap, pair);
    if (plot_file.shows(pair.a)) plot_file.plot().add_contact(pair, contact);
  });
  const bool in_box = request.query.inside.has_value();
  const bool has_container = in_box || request.query.inside_circle;
  const char* const container = in_box ? "box" : "circle";
  std::size_t outside = 0;
  DeepestOverlap farthest;
  query_protrusions(inputs.first(), request.query, [&](std::size_t row, const Contact& contact) {
    put_frame(table, inputs.first(), row);
    put_name(table, inputs.first(), row);
    put_contact(table.text(in_box ? side_of(contact.normal) : rim_name), contact);
    ++outside;
    farthest.add(contact.relation, contact.gap, {static_cast<std::uint32_t>(row), 0});
    if (plot_file.shows(row)) plot_file.plot().add_outside(row);
  });
  table.finish();
  plot_file.save();

  inputs.print_read_summaries(/*moving=*/false);
  print_to_stderr(fmt::format(
      "{}: {} ({}){}", input_counts(inputs),
      counted(counts.overlapping + counts.touching, "collision"), counts.text(),
      has_container ? fmt::format(", {} leaving the {}", grouped(outside), container) : ""));
  if (counts.overlapping > 0) {
    print_to_stderr(fmt::format("The deepest overlap is {}, between {} and {}{}.",
                                rounded(deepest.depth), name_in(inputs.first(), deepest.pair.a),
                                name_in(inputs.second(), deepest.pair.b),
                                in_frame(inputs.first(), deepest.pair.a)));
  }
  if (outside > 0) {
    print_to_stderr(fmt::format("The farthest out of the {} is {}, by {}{}.", container,
                                name_in(inputs.first(), farthest.pair.a), rounded(farthest.depth),
                                in_frame(inputs.first(), farthest.pair.a)));
  }
  return exit_status(request, counts.overlapping + outside > 0);
}

}  // namespace carom::cli
