// Reads each file with its own options, checks that the files suit each other, and gathers
// warnings.
#include "commands/inputs.hpp"

#include <fmt/format.h>

#include <string>

#include "commands/commands.hpp"
#include "commands/loading.hpp"
#include "output/format.hpp"
#include "output/streams.hpp"
#include "read/mixed_frames.hpp"

namespace carom::cli {
namespace {

bool share_a_frame(const Frames& first, const Frames& second) {
  for (std::size_t frame = 0; frame < first.size(); ++frame) {
    if (second.find(first.value(frame))) return true;
  }
  return false;
}

}  // namespace

Inputs::Inputs(const Request& request, Content content)
    : first_(load(request.operands[0]), content, options_for(request, 0)) {
  if (request.operands.size() > 1) {
    second_.emplace(load(request.operands[1]), content, options_for(request, 1));
  }
  if (request.walls) walls_.emplace(load(*request.walls), wall_options(request));
  if (request.reading.radius && !first_.parser.uses_given_radius() &&
      !second().parser.uses_given_radius()) {
    reject_radius(first_.reader, {first_.parser.size_column(0).value()});
  }
  check_frames(content);
  collect_warnings(content, request.command == run_hits || request.command == run_collisions);
}

void Inputs::check_frames(Content content) const {
  if (second().frames && !first_.frames) {
    throw Failure(fmt::format("{} has frames and {} has none; name the file with frames first",
                              second().reader.name(), first_.reader.name()));
  }
  if (content == Content::discs && first_.frames && first_.frames->size() > 1) {
    throw Failure(fmt::format("{}: a second time step starts here, but simulate starts from one",
                              first_.reader.place(first_.frames->rows(1).front())));
  }
}

void Inputs::collect_warnings(Content content, bool is_search) {
  const auto warn_of = [&](const Reader& reader, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) warnings_.push_back(warning_about(reader, text));
  };
  const auto check = [&](const CircleFile& file) {
    warn_of(file.reader, file.reader.warnings());
    const auto mixed = warn_of_mixed_frames(file, content != Content::discs);
    if (mixed) warn_of(file.reader, {*mixed});
    if (is_search && seems_to_hold_tracks(file, mixed.has_value())) {
      warnings_.push_back(fmt::format("{}: {}.", file.reader.name(), try_encounters));
    }
  };
  check(first_);
  if (second_) check(*second_);
  if (walls_) warn_of(walls_->reader, walls_->reader.warnings());
  if (second_ && first_.frames && second_->frames &&
      !share_a_frame(*first_.frames, *second_->frames)) {
    warn_of(second_->reader, {"it shares no frame with " + first_.reader.name()});
  }
}

void Inputs::print_warnings() noexcept {
  for (const std::string& warning : warnings_) print_to_stderr(warning);
  warnings_.clear();
}

void Inputs::print_read_summaries(bool moving) {
  const auto print_summary_of = [&](const CircleFile& file) {
    print_to_stderr(file.parser.read_summary() + file.filters.remarks() +
                    (file.frames ? file.frames->remarks() : ""));
    if (moving && !file.has_velocities() && !file.has_accelerations() && !file.circles.empty()) {
      print_to_stderr(file.reader.name() +
                      ": there is no velocity column (vx, vy), so its circles stand still");
    }
  };
  print_summary_of(first_);
  if (second_) print_summary_of(*second_);
  if (walls_) print_to_stderr(walls_->reader.read_summary() + walls_->filters.remarks());
  print_warnings();
}

std::unique_ptr<const PairFile> read_pairs(const Request& request) {
  auto file = std::make_unique<const PairFile>(load(request.operands[0]), options_for(request, 0));
  const CircleParser& parser = file->parser;
  if (request.reading.radius && !parser.uses_given_radius()) {
    reject_radius(file->reader, {parser.size_column(1).value(), parser.size_column(2).value()});
  }
  return file;
}

void print_read_summary(const PairFile& file) {
  print_to_stderr(file.parser.read_summary());
  for (const std::string& text : file.reader.warnings())
    print_to_stderr(warning_about(file.reader, text));
}

}  // namespace carom::cli
