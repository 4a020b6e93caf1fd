// The files that a request names. Everything here throws Failure for bad input.
#pragma once

#include <optional>

#include "read/files.hpp"
#include "request.hpp"

namespace carom::cli {

/// What a command runs over: the circles of one file or two, and perhaps walls.
class Scene {
 public:
  explicit Scene(const Request& request, Content content = Content::circles);

  [[nodiscard]] bool has_two_files() const { return second_.has_value(); }

  /// The file of each pair's a.
  [[nodiscard]] const CircleFile& first() const { return first_; }

  /// The file of each pair's b.
  [[nodiscard]] const CircleFile& second() const { return second_ ? *second_ : first_; }

  [[nodiscard]] const std::optional<WallFile>& walls() const { return walls_; }

  /// Tells the user how each file was understood, and with `moving` which have no velocities.
  void tell_accounts(bool moving) const;

 private:
  CircleFile first_;
  std::optional<CircleFile> second_;
  std::optional<WallFile> walls_;
};

PairFile read_pairs(const Request& request);

}  // namespace carom::cli
