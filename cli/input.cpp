#include "input.hpp"

#include <algorithm>
#include <string>

#include "display.hpp"
#include "progress.hpp"
#include "streams.hpp"

namespace carom::cli {
namespace {

Document load(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : path;
  // A bar would run through what is being typed.
  Progress::stage(path == "-" ? "" : "Reading " + printable(name));
  Document document(name, read_file(path));
  Progress::stage("Reading " + document.name());
  return document;
}

ReadOptions options_for(const Request& request, std::size_t operand) {
  ReadOptions options = request.reading;
  if (!request.columns.empty()) {
    options.columns = request.columns[std::min(operand, request.columns.size() - 1)];
  }
  options.on_progress = Progress::reach;
  return options;
}

}  // namespace

Scene::Scene(const Request& request, Content content)
    : first_(load(request.operands[0]), content, options_for(request, 0)) {
  if (request.operands.size() > 1) {
    second_.emplace(load(request.operands[1]), content, options_for(request, 1));
  }
  if (request.walls) {
    walls_.emplace(load(*request.walls), ReadOptions{.columns = request.wall_columns,
                                                     .delimiter = request.reading.delimiter,
                                                     .decimal_mark = request.reading.decimal_mark,
                                                     .comments = request.reading.comments,
                                                     .on_progress = Progress::reach});
  }
}

void Scene::tell_accounts(bool moving) const {
  const auto tell_of = [&](const CircleFile& file) {
    tell(file.cells.account() + file.filters.remarks());
    if (moving && !file.has_velocities() && !file.circles.empty()) {
      tell(file.reader.name() +
           ": there is no velocity column (vx, vy), so its circles stand still");
    }
  };
  tell_of(first_);
  if (second_) tell_of(*second_);
  if (walls_) tell(walls_->reader.account() + walls_->filters.remarks());
}

PairFile read_pairs(const Request& request) {
  return {load(request.operands[0]), options_for(request, 0)};
}

}  // namespace carom::cli
