// `carom pairs`: prints a row for each pair in a file, and a summary.
#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/inputs.hpp"
#include "commands/queries.hpp"
#include "commands/reporting.hpp"
#include "output/format.hpp"
#include "output/streams.hpp"
#include "output/table.hpp"

namespace carom::cli {

Status run_pairs(const Request& request) {
  const auto input = read_pairs(request);
  const PairFile& file = *input;
  const bool has_ids = file.reader.has(Quantity::id);
  std::vector<std::string_view> names{"relation", "gap", "enter", "exit", "time"};
  if (has_ids) names.insert(names.begin(), "id");
  Table table(request.format, names);
  RelationCounts counts;
  DeepestOverlap deepest;
  std::size_t later = 0;
  query_pairs(file, request.query, [&](std::size_t row, const PairRow& pair_row) {
    if (has_ids) table.text(file.ids[row]);
    put_pair_row(table, pair_row);
    counts.add(pair_row.relation);
    deepest.add(pair_row.relation, pair_row.gap, {static_cast<std::uint32_t>(row), 0});
    if (pair_row.relation == Relation::separate && pair_row.time) ++later;
  });
  table.finish();
  print_read_summary(file);
  print_ignored_curves(file.reader, Content::pairs, request.query);
  print_curved_caveat(request.query);
  print_to_stderr(fmt::format("{}: {}, {} meeting {}", counted(file.first.size(), "pair"),
                              counts.text(), grouped(later), window_text(request.query, "later")));
  if (counts.overlapping > 0) {
    const std::size_t row = deepest.pair.a;
    print_to_stderr(fmt::format("The deepest overlap is {}, in {}.", rounded(deepest.depth),
                                has_ids ? quote(file.ids[row]) : "row " + std::to_string(row)));
  }
  return exit_status(request, counts.overlapping > 0);
}

}  // namespace carom::cli
