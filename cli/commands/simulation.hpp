// The World of `carom simulate`, with the mapping between its handles and the file's rows.
#pragma once

#include <carom/world.hpp>
#include <cstddef>
#include <string>
#include <vector>

#include "commands/inputs.hpp"
#include "request.hpp"

namespace carom::cli {

class Simulation {
 public:
  /// Throws Failure, naming the row, for a disc that the world refuses.
  Simulation(const Inputs& inputs, const Physics& physics);

  [[nodiscard]] const CircleFile& file() const { return file_; }
  [[nodiscard]] std::size_t row_of(Handle handle) const { return rows_[handle.index]; }

  /// A row on layer 0 is not simulated, and stays as it was given.
  [[nodiscard]] Disc disc(std::size_t row) const {
    return file_.is_dead(row) ? given(row) : world.disc(handles_[row]);
  }

  World world;

 private:
  [[nodiscard]] Disc given(std::size_t row) const;

  const CircleFile& file_;
  double restitution_;
  std::vector<Handle> handles_;
  std::vector<std::size_t> rows_;
};

/// Names the wall or the side of the box that an event's disc has hit.
std::string obstacle_of(const Event& event);

}  // namespace carom::cli
