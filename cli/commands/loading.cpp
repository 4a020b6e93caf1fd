// Reads a file's bytes under a progress bar, and picks out the flags that apply to it.
#include "commands/loading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "output/format.hpp"
#include "output/progress.hpp"
#include "output/streams.hpp"

namespace carom::cli {

TextFile load(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : path;
  // A progress bar would overwrite what the user is typing.
  Progress::stage(path == "-" ? "" : "Reading " + printable(name));
  TextFile text_file(name, read_file(path));
  Progress::stage("Reading " + text_file.name());
  return text_file;
}

ReadOptions options_for(const Request& request, std::size_t operand) {
  ReadOptions options = request.reading;
  const auto own = [&](const std::vector<std::string>& values) {
    return values.empty() ? "" : values[std::min(operand, values.size() - 1)];
  };
  options.columns = own(request.columns);
  options.by = trimmed(own(request.by));
  options.curved = request.query.curved;
  options.wraps = request.query.wrap;
  options.on_progress = Progress::reach;
  return options;
}

ReadOptions wall_options(const Request& request) {
  return {.columns = request.wall_columns,
          .delimiter = request.reading.delimiter,
          .decimal_mark = request.reading.decimal_mark,
          .comments = request.reading.comments,
          .on_progress = Progress::reach};
}

std::string warning_about(const Reader& reader, std::string_view text) {
  return fmt::format("warning: {}: {}", reader.name(), text);
}

void reject_radius(const Reader& reader, const std::vector<Role>& sizes) {
  std::string ignored;
  for (const Role size : sizes) ignored += (ignored.empty() ? "" : ",") + size.name() + "=_";
  throw Failure(fmt::format(
      "{}: --radius is for a file with no sizes; to ignore those here, add {} to --columns",
      reader.name(), ignored));
}

}  // namespace carom::cli
