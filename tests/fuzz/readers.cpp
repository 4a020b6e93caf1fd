// Any bytes are either refused with a short, printable message, or read as valid shapes whose
// doubles are the nearest to the numbers as written.
#include <algorithm>
#include <array>
#include <carom/validate.hpp>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "output/format.hpp"
#include "read/grid_map.hpp"
#include "read/mixed_frames.hpp"
#include "read/shape_files.hpp"
#include "read/track_file.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

void require(bool holds, const char* fact) {
  if (holds) return;
  std::fprintf(stderr, "It is not so that %s.\n", fact);
  std::abort();
}

void check_message(const std::string& text) {
  require(text.size() < 8'000, "a message is short");
  require(text == printable(text), "a message is printable");
}

/// fast_float and the big integers round independently.
void check_circle(const MovingCircle& read, const decimal::Circle& written) {
  using decimal::nearest;
  require(!validate(read), "a circle is valid");
  const auto agree = [](double value, const decimal::Number& exact) {
    return value == nearest(exact) && (value == 0) == (exact.sign() == 0);
  };
  require(agree(read.x, written.x) && agree(read.y, written.y) && agree(read.r, written.r) &&
              agree(read.vx, written.vx) && agree(read.vy, written.vy),
          "each double is the nearest to what was written");
}

void check_frames(const Frames& frames, std::size_t row_count) {
  std::size_t rows = 0;
  for (std::uint32_t frame = 0; frame < frames.size(); ++frame) {
    require(frames.find(frames.value(frame)) == frame, "a frame is found by its value");
    for (const std::uint32_t row : frames.rows(frame)) {
      require(frames.of(row) == frame, "a frame holds its own rows");
      ++rows;
    }
  }
  require(rows == row_count, "each row is in a frame");
}

void read_tracks(const std::string& bytes, const ReadOptions& options) {
  TrackFile file(TextFile("file", bytes), options);
  const std::optional<Clock> clock = set_clock(std::array{&file});
  require(file.t.size() == file.tracks.size(), "each row has a time");
  for (std::size_t row = 0; row < file.t.size(); ++row) {
    require(file.tracks[row] < file.ids.size() && std::isfinite(file.t[row]),
            "a waypoint is valid");
    check_circle({file.x[row], file.y[row], file.r[row]},
                 file.parser.written(file.reader.row(row), 0));
    if (clock) check_message(clock->text(file.t[row]));
  }
  check_message(file.read_summary());
  for (const std::string& warning : file.warnings()) check_message(warning);
  file.check_places();
}

void read(const std::string& bytes, Content content, const ReadOptions& options) {
  if (bytes.starts_with("type ")) {
    const Tiles map = read_grid_map(TextFile("file", bytes));
    require(map.grid.size() == std::size_t{map.columns} * map.rows, "a map has all its cells");
  } else if (content == Content::tracks) {
    read_tracks(bytes, options);
  } else if (content == Content::walls) {
    const WallFile file(TextFile("file", bytes), options);
    require(!validate_walls(file.view()), "the walls are valid");
    check_message(file.reader.read_summary());
  } else if (content == Content::pairs) {
    const PairFile file(TextFile("file", bytes), options);
    for (std::size_t row = 0; row < file.first.size(); ++row) {
      const auto [first, second] = file.written(row);
      check_circle(file.first[row], first);
      check_circle(file.second[row], second);
    }
    check_message(file.parser.read_summary());
  } else {
    const CircleFile file(TextFile("file", bytes), content, options);
    for (std::size_t row = 0; row < file.circles.size(); ++row) {
      check_circle(file.circles[row], file.written(row));
      check_message(file.reader.place(row));
    }
    require(file.ids.size() == (file.has_ids() ? file.circles.size() : 0), "each row has an id");
    check_message(file.parser.read_summary());
    for (const std::string& warning : file.reader.warnings()) check_message(warning);
    check_message(warn_of_mixed_frames(file, true).value_or(""));
    if (file.frames) check_frames(*file.frames, file.circles.size());
  }
}

/// The first three bytes choose the flags, and the rest is the value of --columns.
ReadOptions options_of(std::string_view flags, Content& content) {
  ReadOptions options;
  if (flags.size() < 3) return options;
  const auto bits = [&](int byte, int first, int count) {
    return (static_cast<unsigned char>(flags[byte]) >> first) & ((1U << count) - 1);
  };
  content = bits(2, 6, 1) != 0 ? Content::tracks : static_cast<Content>(bits(0, 0, 2));
  options.corner = bits(0, 2, 1) != 0 && (content == Content::circles || content == Content::discs);
  if (bits(0, 3, 1) != 0) options.radius_scale = "0.01";
  if (bits(0, 6, 1) != 0) options.key = "data";
  if (const unsigned which = bits(1, 0, 3); which >= 3) options.delimiter = ",;\t |"[which - 3];
  if (bits(1, 3, 1) != 0) options.decimal_mark = ".,"[bits(1, 6, 1)];
  if (const unsigned lines = bits(2, 0, 2); lines > 0) options.skipped_lines = lines - 1;
  if (bits(2, 2, 1) != 0) options.comments = bits(2, 3, 1) != 0;
  if (bits(2, 4, 1) != 0 && content == Content::circles) options.by = "1";
  if (bits(2, 7, 1) != 0 && content != Content::walls) options.radius = "0.1";
  options.columns = flags.substr(3);
  return options;
}

}  // namespace
}  // namespace carom::cli

/// The input is a file and then, after any "@@", the options. A file that starts as a map does is
/// read as one.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace carom::cli;
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::size_t end = std::min(input.rfind("@@"), size);
  Content content = Content::discs;
  const ReadOptions options = options_of(input.substr(std::min(end + 2, size)), content);
  try {
    read(std::string(input.substr(0, end)), content, options);
  } catch (const Failure& failure) {
    check_message(failure.what());
  }
  return 0;
}
