// `carom hits`: prints the pairs that collide within a time window, earliest first, and a summary.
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

Status run_hits(const Request& request) {
  Inputs inputs(request);
  PlotFile plot_file(request, inputs, /*moving=*/true);
  // A hit at time 0 does not say whether the pair overlaps or touches, which the plot shows.
  const auto draw_contacts = [&] {
    query_collisions(inputs, request.query, [&](Pair pair, const Contact& contact) {
      if (plot_file.shows(pair.a)) plot_file.plot().add_contact(pair, contact);
    });
  };
  Table table(request.format,
              after_frame(inputs.first(), {"a", "b", "time", "exit", "x", "y", "nx", "ny"}));
  std::size_t hits = 0;
  std::size_t at_start = 0;
  query_hits(inputs, request.query, [&](Pair pair, Kind kind, const Hit& hit) {
    const bool is_drawn = plot_file.shows(pair.a);
    // Hits come earliest first, so the first one shows whether any pair starts in contact.
    if (is_drawn && hits == 0 && hit.time == 0 && request.query.start == Start::report) {
      draw_contacts();
    }
    put_frame(table, inputs.first(), pair.a);
    put_name(table, inputs.first(), pair.a);
    if (kind == Kind::wall) {
      table.text(wall_name(pair.b));
      if (is_drawn) plot_file.plot().add_wall_hit(pair.a, pair.b, hit);
    } else {
      put_name(table, inputs.second(), pair.b);
      if (is_drawn) plot_file.plot().add_hit(pair, hit);
    }
    table.number(hit.time).number(hit.exit).vector(hit.point).vector(hit.normal);
    ++hits;
    if (hit.started_in_contact) ++at_start;
  });
  table.finish();
  plot_file.save();

  inputs.print_read_summaries(/*moving=*/true);
  print_ignored_curves(inputs.first().reader, Content::circles, request.query);
  if (inputs.has_two_files()) {
    print_ignored_curves(inputs.second().reader, Content::circles, request.query);
  }
  print_curved_caveat(request.query);
  print_to_stderr(fmt::format("{}: {} {} ({} in contact at the start)", input_counts(inputs),
                              counted(hits, "hit"), window_text(request.query, "in all"),
                              grouped(at_start)));
  return exit_status(request, hits > 0);
}

}  // namespace carom::cli
