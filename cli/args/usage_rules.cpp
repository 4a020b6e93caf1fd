// The rules on operands and flags, each with a message that names the fix.
#include "args/usage_rules.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>

#include "commands/commands.hpp"
#include "os/os.hpp"
#include "output/format.hpp"
#include "read/columns/headings.hpp"
#include "read/number.hpp"

namespace carom::cli {
namespace {

using UsageError = std::optional<std::string>;

bool is_same_file(const std::string& first, const std::string& second) {
  namespace fs = std::filesystem;
  const fs::path a = os::path_of(first);
  const fs::path b = os::path_of(second);
  std::error_code missing;
  if (fs::exists(a, missing))
    return fs::is_regular_file(a, missing) && fs::equivalent(a, b, missing);
  return a.lexically_normal() == b.lexically_normal();
}

UsageError check_files(const Request& request) {
  std::vector<std::string> files = request.operands;
  if (request.walls) files.push_back(*request.walls);
  if (request.tracking.map) files.push_back(*request.tracking.map);
  if (std::count(files.begin(), files.end(), "-") > 1) {
    return "only one of the files can be standard input";
  }
  if (request.columns.size() > request.operands.size()) {
    return "give --columns once, or once for each file";
  }
  if (request.by.size() > request.operands.size()) return "give --by once, or once for each file";
  for (const std::string& column : request.by) {
    if (trimmed(column).empty()) return "--by needs a column's name or position";
  }
  if (!request.wall_columns.empty() && !request.walls) return "--wall-columns needs --walls FILE";
  for (const std::optional<std::string>& output : {request.plot, request.events}) {
    if (!output || *output == "-") continue;
    for (const std::string& file : files) {
      if (is_same_file(*output, file)) return quote(file) + " would be overwritten";
    }
    files.push_back(*output);
  }
  return std::nullopt;
}

UsageError check_periodic_box(const Request& request) {
  const Query& query = request.query;
  if (!query.box) return query.wrap ? UsageError("--wrap needs --box W,H") : std::nullopt;
  if (!query.wrap) {
    return "--box needs --wrap here; to check that circles stay in a box, give collisions --inside";
  }
  if (query.curved) return "--wrap follows only straight motion, so it takes no --curved";
  if (request.walls) return "walls do not wrap around, so --wrap takes no --walls";
  if (query.inside || query.inside_circle) {
    return "nothing leaves a box that wraps around, so --wrap takes no --inside or --inside-circle";
  }
  if (request.command == run_hits && query.until.value == forever) {
    return "--wrap needs a finite --until T, since a path may go round the box for ever";
  }
  return std::nullopt;
}

UsageError check_operands(const Request& request, bool has_until) {
  const std::size_t count = request.operands.size();
  if (request.command == run_pairs) {
    if (count != 1) return "pairs takes one file, or - for standard input";
    if (!request.by.empty()) return "pairs answers each row by itself, so it takes no --by";
  } else if (request.command == run_simulate) {
    if (count != 1) return "simulate takes one file, or - for standard input";
    if (request.query.until.value == forever) return "simulate needs a finite --until T";
    if (!request.by.empty()) return "simulate starts from one frame, so it takes no --by";
    if (request.physics.wrap && !request.physics.box) return "--wrap needs --box W,H";
    if (request.every && request.events == "-") {
      return "--every and --events - would both print a table; give --events a file";
    }
    if (request.physics.has_gravity() && request.physics.deceleration > 0) {
      return "give --gravity or --deceleration, not both; under gravity, discs lose speed by "
             "--friction and --restitution";
    }
  } else {
    const Query& query = request.query;
    if (request.command == run_separate) {
      if (count != 1) return "separate takes one file, or - for standard input";
      if (const auto& box = query.inside;
          box && ((*box)[0].value == (*box)[2].value || (*box)[1].value == (*box)[3].value)) {
        return "--inside needs a box with some width and height";
      }
    }
    if (count != 1 && count != 2) return "name one file or two, or - for standard input";
    if (query.inside && query.inside_circle) return "give --inside or --inside-circle, not both";
    if (count == 2 && query.inside) return "--inside takes one file";
    if (count == 2 && query.inside_circle) return "--inside-circle takes one file";
    if (request.command == run_hits && !has_until) {
      return "hits needs --until T, the last time to look at; --until inf looks for ever. For "
             "timed waypoints, use carom encounters";
    }
    return check_periodic_box(request);
  }
  return std::nullopt;
}

}  // namespace

UsageError find_usage_error(const Request& request, bool has_until) {
  if (request.command == nullptr)
    return "name a command: pair, pairs, collisions, hits, encounters, simulate or separate";
  if (request.plot && !case_folded(*request.plot).ends_with(".svg") &&
      (*request.plot == "-" || os::path_of(*request.plot).has_extension())) {
    return "--plot writes SVG, so name a file such as plot.svg";
  }
  if (request.command != run_pair) {
    const UsageError usage_error = check_operands(request, has_until);
    return usage_error ? usage_error : check_files(request);
  }
  if (request.operands.size() != 2) return "pair takes two circles, such as 3,3,2 6,5,3";
  if (request.query.curved) {
    return "pair takes no --curved; write a circle as X,Y,R,VX,VY,AX,AY,GROWTH,STOP";
  }
  if (request.steps && request.format) return "--steps is in words, so it takes no --format";
  return std::nullopt;
}

}  // namespace carom::cli
