// `carom pair`: answers for two circles on the command line, in words or as one row.
#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/queries.hpp"
#include "commands/reporting.hpp"
#include "output/pair_description.hpp"
#include "output/pair_steps.hpp"
#include "output/plot_file.hpp"
#include "output/streams.hpp"
#include "output/table.hpp"

namespace carom::cli {
namespace {

void print_row(const PairDetails& details, Format format) {
  constexpr std::optional<double> none;
  Table table(format, {"relation", "gap", "enter", "exit", "time", "x", "y", "nx", "ny"});
  put_pair_row(table, {details.now.relation, details.now.gap, details.times,
                       details.hit ? details.hit->time : none});
  if (details.hit) {
    table.vector(details.hit->point).vector(details.hit->normal);
  } else {
    table.number(none).number(none).number(none).number(none);
  }
  table.finish();
}

/// Whether the answer is for doubles that differ from what was typed, though nobody asked for that.
bool is_for_other_numbers(const PairDetails& details, const Query& query) {
  return details.is_curved() && !query.as_doubles &&
         (details.a.is_rounded || details.b.is_rounded || is_rounded(query.tolerance));
}

}  // namespace

Status run_pair(const Request& request) {
  const PairDetails details = query_pair(request.operands[0], request.operands[1], request.query);
  if (request.plot) save_pair_plot(request, details);
  if (request.format) {
    print_row(details, *request.format);
  } else {
    if (request.steps) print(worked_steps(details) + '\n');
    print(describe_pair(details, request.query));
  }
  if (is_for_other_numbers(details, request.query)) {
    if (request.format) {
      print_to_stderr(curved_caveat);
    } else {
      print(fmt::format("{}\n", curved_caveat));
    }
  }
  return exit_status(request, details.now.relation == Relation::overlapping);
}

}  // namespace carom::cli
