#include "search/join.hpp"

#include <algorithm>
#include <bit>

#include "search/narrow.hpp"
#include "search/scan.hpp"

namespace carom::search {
namespace {

using input::Block;

/// Circles that a worker takes at a time.
constexpr std::size_t share = 32 * Block::capacity;

std::size_t shares_of(const Part& part) { return (part.size + share - 1) / share; }

/// Calls `visit(block, slots, count)` for the circles from `first` to `end`.
template <class Visit>
void each_block(const Query& query, const Part& part, std::size_t first, std::size_t end,
                const Visit& visit) {
  Block block;
  alignas(64) Slot slots[Block::capacity];
  for (; first < std::min(end, part.size); first += Block::capacity) {
    const std::size_t count = load(query, part, first, block, slots);
    visit(block, slots, count);
  }
}

/// Runs `scan(candidates)` and passes what it finds through the narrow phase. The scan's `a` is
/// from `task.a`, unless `swapped`.
template <class Scan>
void scan_and_narrow(const Query& query, const Task& task, bool swapped, Crew& crew, Worker& worker,
                     const Scan& scan) {
  const auto consume = [&](Slot* a, Slot* b, std::size_t count) {
    if (swapped) std::swap(a, b);
    crew.count(narrow(query, task.window, a, b, count, worker.findings));
  };
  Candidates candidates(consume);
  scan(candidates);
  candidates.flush();
}

void list_slots(const Pile<Entry>& entries, std::vector<Slot>& slots) {
  slots.clear();
  entries.each_page([&](std::span<const Entry> page) {
    for (const Entry& entry : page) slots.push_back(entry.slot);
  });
}

/// Any one circle's point of view removes what a crowd has in common: its place and its drift.
Frame frame_of_first(const Query& query, const Part& part, Window window) {
  const MovingCircle first = (*part.view)[part.slot(0)];
  Frame frame{.origin = {first.x, first.y},
              .drift = {first.vx, first.vy},
              .margin = query.options.tolerance / 2,
              .negligible = 0x1p-120,
              .moving = query.is_moving()};
  frame.set_window(window, forever);
  return frame;
}

}  // namespace

void Joiner::all_pairs(const Query& query, const Task& task) {
  const bool swapped = task.a.size < task.b.size;
  const Part& inner_part = swapped ? task.a : task.b;
  const Part& outer_part = swapped ? task.b : task.a;
  const Frame frame = frame_of_first(query, inner_part, task.window);

  const std::size_t room = input::padded(inner_part.size) + input::max_lanes;
  float* ends = ends_.reserve(4 * room);
  FloatBoxes inner{ends, ends + room, ends + 2 * room, ends + 3 * room, slots_.reserve(room), 0};
  each_block(query, inner_part, 0, inner_part.size,
             [&](const Block& block, const Slot* slots, std::size_t count) {
               append_boxes(frame, block, slots, count, inner);
             });

  if (task.within) {
    scan_and_narrow(query, task, false, crew_, *crew_.workers()[0],
                    [&](Candidates& out) { scan_all_within(inner, out); });
    return;
  }
  crew_.run(shares_of(outer_part), outer_part.size, [&](Worker& worker, std::size_t item) {
    scan_and_narrow(query, task, swapped, crew_, worker, [&](Candidates& out) {
      each_block(query, outer_part, item * share, (item + 1) * share,
                 [&](const Block& block, const Slot* slots, std::size_t count) {
                   alignas(64) float sides[4][Block::capacity + input::max_lanes];
                   Slot own_slots[Block::capacity];
                   FloatBoxes outer{sides[0], sides[1], sides[2], sides[3], own_slots, 0};
                   append_boxes(frame, block, slots, count, outer);
                   scan_all(outer, inner, out);
                 });
    });
  });
}

template <class Choose>
std::uint32_t Joiner::distribute_part(const Query& query, const Part& part, const Grid& grid,
                                      const Choose& destination) {
  for (const auto& worker : crew_.workers()) worker->tallest = 0;
  crew_.run(shares_of(part), part.size, [&](Worker& worker, std::size_t item) {
    each_block(query, part, item * share, (item + 1) * share,
               [&](const Block& block, const Slot* slots, std::size_t count) {
                 worker.tallest = std::max(
                     worker.tallest, distribute(grid, block, slots, count, destination(worker)));
               });
  });
  std::uint32_t tallest = 0;
  for (const auto& worker : crew_.workers()) tallest = std::max(tallest, worker->tallest);
  return tallest;
}

// Residents are sorted onto tapes, and probes look them up. In each pair one of the two is entered
// in a single row, so no pair is met twice.
void Joiner::on_grid(const Query& query, const Task& task, Grid grid, std::vector<Slot>& misfits_a,
                     std::vector<Slot>& misfits_b) {
  const bool swapped = task.a.size < task.b.size;
  const Part& smaller = swapped ? task.a : task.b;
  const std::size_t least_bins = 4 * std::bit_ceil(crew_.workers().size());
  grid.bins = static_cast<std::uint32_t>(
      std::max(least_bins, std::min<std::size_t>(std::bit_ceil(smaller.size / 2048), 1024)));
  for (const auto& worker : crew_.workers()) {
    worker->residents.reset(grid.bins + 1);
    worker->probes.reset(grid.bins + 1);
  }

  if (task.within) {
    // A box lives in its lowest row, and probes the next if it reaches that.
    distribute_part(query, task.a, grid, [](Worker& worker) {
      return Destination{&worker.residents, &worker.probes};
    });
    list_slots(crew_.residents(grid.bins), misfits_a);
  } else {
    // The larger part probes one row each. The smaller lives in every row where that could meet it.
    const std::uint32_t tallest =
        distribute_part(query, swapped ? task.b : task.a, grid,
                        [](Worker& worker) { return Destination{&worker.probes}; });
    distribute_part(query, smaller, grid, [tallest](Worker& worker) {
      return Destination{&worker.residents, &worker.residents, &worker.residents, tallest};
    });
    list_slots(crew_.probes(grid.bins), swapped ? misfits_b : misfits_a);
    list_slots(crew_.residents(grid.bins), swapped ? misfits_a : misfits_b);
  }

  crew_.run(grid.bins, task.circles(), [&](Worker& worker, std::size_t bin) {
    const Pile<Entry> residents = crew_.residents(bin);
    if (residents.size() == 0) return;
    const Tape tape = wind(residents, worker.tape);
    scan_and_narrow(query, task, swapped, crew_, worker, [&](Candidates& out) {
      if (task.within) scan_within(tape, out);
      crew_.probes(bin).each_page(
          [&](std::span<const Entry> probes) { scan_against(tape, probes, out); });
    });
  });
}

}  // namespace carom::search
