// A layout for `carom separate`, judged by the decimals that will be printed for it. Those are the
// shortest that read back as its doubles, so circles that touch in one form may overlap in the
// other.
#pragma once

#include <carom/pair.hpp>
#include <carom/search.hpp>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "read/shape_files.hpp"
#include "request.hpp"

namespace carom::cli {

/// What `WrittenLayout::check` finds. Circles are numbered within the layout.
struct Findings {
  /// A pair that touches or overlaps.
  std::function<void(Pair, const Contact&)> collision = [](Pair, const Contact&) {};
  /// A pair that does not keep the gap.
  std::function<void(Pair)> too_close = [](Pair) {};
  std::function<void(std::size_t)> outside = [](std::size_t) {};
};

class WrittenLayout {
 public:
  /// Copies these rows of the file. The request must outlive it.
  WrittenLayout(const Request& request, const CircleFile& file,
                std::span<const std::uint32_t> rows);

  [[nodiscard]] const std::vector<MovingCircle>& circles() const { return circles_; }
  [[nodiscard]] const FilterColumns& filters() const { return filters_; }

  /// Returns false, having reported no pair, if so many collide that they would fill the memory.
  [[nodiscard]] bool check(const Findings& findings) const;

  enum class Outcome { separated, no_room, out_of_iterations };

  /// Moves the circles. After a failure they are at the best places found.
  Outcome separate();

 private:
  [[nodiscard]] bool is_dead(std::size_t i) const {
    return !filters_.layers.empty() && filters_.layers[i] == 0;
  }
  [[nodiscard]] std::vector<bool> find_faults() const;

  const Request& request_;
  std::vector<MovingCircle> circles_;
  FilterColumns filters_;
};

}  // namespace carom::cli
