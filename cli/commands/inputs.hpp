// Loads the files that a request names. Everything here throws Failure for bad input.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "read/shape_files.hpp"
#include "request.hpp"

namespace carom::cli {

/// What a command runs over: the circles of one file or two, and perhaps walls.
class Inputs {
 public:
  explicit Inputs(const Request& request, Content content = Content::circles);
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;

  /// Prints any warnings not yet printed, since they may explain why a run was cut short.
  ~Inputs() { print_warnings(); }

  [[nodiscard]] bool has_two_files() const { return second_.has_value(); }

  /// The file of each pair's a.
  [[nodiscard]] const CircleFile& first() const { return first_; }

  /// The file of each pair's b.
  [[nodiscard]] const CircleFile& second() const { return second_ ? *second_ : first_; }

  [[nodiscard]] const std::optional<WallFile>& walls() const { return walls_; }

  /// The frames of the first file. A second file has frames only if the first does.
  [[nodiscard]] const std::optional<Frames>& frames() const { return first_.frames; }

  /// The frame of a row of the first file, or 0 if there are no frames.
  [[nodiscard]] std::uint32_t frame_of(std::size_t row) const {
    return first_.frames ? first_.frames->of(row) : 0;
  }

  /// Prints how each file was understood, and then the warnings. With `moving`, it also says which
  /// files have no velocities.
  void print_read_summaries(bool moving);

 private:
  void check_frames(Content content) const;
  void collect_warnings(Content content, bool is_search);
  void print_warnings() noexcept;

  CircleFile first_;
  std::optional<CircleFile> second_;
  std::optional<WallFile> walls_;
  std::vector<std::string> warnings_;
};

/// Loads the file of `carom pairs`. It is on the heap because its parts refer to each other, so it
/// cannot move.
std::unique_ptr<const PairFile> read_pairs(const Request& request);

/// Prints how the file was understood, and any warnings.
void print_read_summary(const PairFile& file);

}  // namespace carom::cli
