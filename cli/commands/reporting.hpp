// The cells, counts and phrases that several commands use in their rows and summaries.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>

#include "commands/inputs.hpp"
#include "commands/queries.hpp"
#include "output/format.hpp"
#include "output/pair_description.hpp"
#include "output/streams.hpp"
#include "output/table.hpp"
#include "read/trajectories.hpp"
#include "request.hpp"
#include "status.hpp"

namespace carom::cli {

struct RelationCounts {
  std::size_t overlapping = 0;
  std::size_t touching = 0;

  void add(Relation relation) {
    if (relation == Relation::overlapping) ++overlapping;
    if (relation == Relation::touching) ++touching;
  }

  [[nodiscard]] std::string text() const {
    return fmt::format("{} overlapping, {} touching", grouped(overlapping), grouped(touching));
  }
};

/// Tracks the deepest overlap. Of equal ones it keeps the first.
struct DeepestOverlap {
  void add(Relation relation, double gap, Pair at) {
    if (relation != Relation::overlapping || -gap <= depth) return;
    depth = -gap;
    pair = at;
  }

  double depth = 0;
  Pair pair;
};

inline Status exit_status(const Request& request, bool found) {
  return request.check && found ? Status::check_failed : Status::done;
}

inline void put_pair_row(Table& table, const PairRow& pair_row) {
  constexpr std::optional<double> none;
  table.text(name_of(pair_row.relation)).number(pair_row.gap);
  if (pair_row.times) {
    table.number(pair_row.times->enter).number(pair_row.times->exit);
  } else {
    table.number(none).number(none);
  }
  table.number(pair_row.time);
}

/// Such as "4 circles in 2 frames against 7".
inline std::string input_counts(const Inputs& inputs) {
  std::string size = counted(inputs.first().circles.size(), "circle");
  if (inputs.frames()) size += " in " + counted(inputs.frames()->size(), "frame");
  if (inputs.has_two_files()) size += " against " + grouped(inputs.second().circles.size());
  if (inputs.walls()) size += " and " + counted(inputs.walls()->walls.size(), "wall");
  return size;
}

/// For the commands that take --curved: names the columns that only it reads, if it was not given.
inline void print_ignored_curves(const Reader& reader, Content content, const Query& query) {
  if (query.curved) return;
  if (const std::string names = unread_curved_columns(reader, content); !names.empty()) {
    print_to_stderr(fmt::format("{}: ignored {}; to follow curved motion, give --curved",
                                reader.name(), names));
  }
}

/// Says that --curved does not keep the usual promise about numbers as written.
inline void print_curved_caveat(const Query& query) {
  if (query.curved) print_to_stderr(curved_caveat);
}

inline std::string window_text(const Query& query, const char* if_endless) {
  return query.until.value == forever ? if_endless : "by time " + query.until.text;
}

}  // namespace carom::cli
