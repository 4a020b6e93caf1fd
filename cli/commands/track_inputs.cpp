// Reads each file with its own options, and puts the tracks on one clock.
#include "commands/track_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "commands/loading.hpp"
#include "output/format.hpp"
#include "output/streams.hpp"
#include "read/grid_map.hpp"

namespace carom::cli {

TrackInputs::TrackInputs(const Request& request)
    : first_(load(request.operands[0]), options_for(request, 0)) {
  std::vector<TrackFile*> files{&first_};
  if (request.operands.size() > 1) {
    files.push_back(&second_.emplace(load(request.operands[1]), options_for(request, 1)));
  }
  if (request.reading.radius && !first_.parser.uses_given_radius() &&
      !second().parser.uses_given_radius()) {
    reject_radius(first_.reader, {first_.parser.size_column(0).value()});
  }
  clock_ = set_clock(files);
  if (request.walls) walls_.emplace(load(*request.walls), wall_options(request));
  if (request.tracking.map) {
    const TextFile text_file = load(*request.tracking.map);
    map_ = read_grid_map(text_file);
    map_name_ = text_file.name();
  }
}

std::string TrackInputs::time_text(double time) const {
  return clock_ && std::isfinite(time) ? clock_->text(time, /*rounded=*/true) : rounded(time);
}

void TrackInputs::print_read_summaries() const {
  const auto print_warnings = [](const Reader& reader, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) print_to_stderr(warning_about(reader, text));
  };
  print_to_stderr(first_.read_summary());
  if (second_) print_to_stderr(second_->read_summary());
  if (walls_) print_to_stderr(walls_->reader.read_summary() + walls_->filters.remarks());
  if (map_) {
    const auto blocked =
        static_cast<std::size_t>(std::count(map_->grid.begin(), map_->grid.end(), 1));
    print_to_stderr(fmt::format("{}: read {} and {}, with {}", map_name_,
                                counted(map_->columns, "column"), counted(map_->rows, "row"),
                                counted(blocked, "blocked cell")));
  }
  print_warnings(first_.reader, first_.warnings());
  if (second_) print_warnings(second_->reader, second_->warnings());
  if (walls_) print_warnings(walls_->reader, walls_->reader.warnings());
}

}  // namespace carom::cli
