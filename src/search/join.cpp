#include "search/join.hpp"

#include <algorithm>
#include <bit>

#include "search/narrow.hpp"
#include "search/scan.hpp"
#include "search/tiles.hpp"
#include "support/math.hpp"

namespace carom::search {
namespace {

using input::Block;

/// Circles that a worker takes at a time.
constexpr std::size_t share = 32 * Block::capacity;

std::size_t shares_of(const Part& part) { return (part.size + share - 1) / share; }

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
  // Only several threads leave them out of order.
  if (!std::is_sorted(slots.begin(), slots.end())) std::sort(slots.begin(), slots.end());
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
  const Part& inner_part = task.smaller();
  const Part& outer_part = task.larger();
  const bool swapped = &inner_part == &task.b;
  const Frame frame = frame_of_first(query, inner_part, task.window);

  const std::size_t room = input::padded(inner_part.size) + input::max_lanes;
  float* ends = ends_.reserve(4 * room);
  FloatBoxes inner{ends, ends + room, ends + 2 * room, ends + 3 * room, slots_.reserve(room), 0};
  each_block(query, inner_part, [&](const Block& block, const Slot* slots, std::size_t count) {
    append_boxes(frame, block, slots, count, inner);
  });

  if (task.within) {
    scan_and_narrow(query, task, false, crew_, *crew_.workers()[0],
                    [&](Candidates& out) { scan_all(inner, inner, out); });
    return;
  }
  crew_.run(shares_of(outer_part), outer_part.size, [&](Worker& worker, std::size_t item) {
    scan_and_narrow(query, task, swapped, crew_, worker, [&](Candidates& out) {
      each_block(query, outer_part.piece(item * share, share),
                 [&](const Block& block, const Slot* slots, std::size_t count) {
                   alignas(64) float sides[4][Block::capacity + input::max_lanes];
                   Slot own_slots[Block::capacity];
                   FloatBoxes outer{sides[0], sides[1], sides[2], sides[3], own_slots, 0};
                   append_boxes(frame, block, slots, count, outer);
                   scan_all(inner, outer, out);
                 });
    });
  });
}

template <class Choose>
Extremes Joiner::distribute_part(const Query& query, const Part& part, const Grid& grid,
                                 const Choose& destination) {
  for (const auto& worker : crew_.workers()) worker->extremes = {};
  crew_.run(shares_of(part), part.size, [&](Worker& worker, std::size_t item) {
    each_block(
        query, part.piece(item * share, share),
        [&](const Block& block, const Slot* slots, std::size_t count) {
          worker.extremes.include(distribute(grid, block, slots, count, destination(worker)));
        });
  });
  Extremes all;
  for (const auto& worker : crew_.workers()) all.include(worker->extremes);
  return all;
}

void Joiner::tile(const Query& query, const Part& part, const Grid& grid, double budget,
                  std::uint32_t tallest_resident, std::vector<Slot>& slots) {
  Paths paths;
  const auto each_sweep = [&](const auto& visit) {
    each_block(query, part.with(slots),
               [&](const Block& block, const Slot* loaded, std::size_t count) {
                 trace(grid.frame, block, count, paths);
                 for (std::size_t i = 0; i < count; ++i) visit(sweep_of(grid, paths, i), loaded[i]);
               });
  };
  // If not all can be tiled the rest need a pass of their own, which may as well take them all.
  double tiles = 0;
  each_sweep([&](const Sweep& sweep, Slot /*slot*/) { tiles += count_tiles(sweep); });
  if (tiles > budget) return;
  each_sweep([&](const Sweep& sweep, Slot slot) {
    add_tiles(grid, sweep, slot, tallest_resident, tiles_);
  });
  slots.clear();
}

// The larger part's boxes are the residents. Each lives in its lowest row alone, so no pair is met
// twice. Probes visit every row whose residents they could reach.
void Joiner::on_grid(const Query& query, const Task& task, Grid grid, Leftovers left) {
  const Part& larger = task.larger();
  const std::size_t least_bins = 4 * std::bit_ceil(crew_.workers().size());
  grid.bins = static_cast<std::uint32_t>(
      math::max(least_bins, math::min<std::size_t>(std::bit_ceil(larger.size / 2048), 1024)));
  for (const auto& worker : crew_.workers()) {
    worker->residents.reset(grid.bins + 1);
    worker->probes.reset(grid.bins + 1);
  }
  tiles_.reset(grid.bins);

  const Extremes residents = distribute_part(query, larger, grid, [&](Worker& worker) {
    return Destination{&worker.residents, task.within ? &worker.probes : nullptr};
  });
  list_slots(crew_.residents(grid.bins), left.misfits);
  if (task.within) {
    left.untiled = left.misfits;
  } else {
    distribute_part(query, task.smaller(), grid, [&](Worker& worker) {
      return Destination{&worker.probes, &worker.probes, &worker.probes, residents.tallest};
    });
    list_slots(crew_.probes(grid.bins), left.untiled);
  }
  tile(query, task.smaller(), grid, tile_budget(query, task), residents.tallest, left.untiled);

  const std::uint32_t depth = least_depth(grid, residents.least_radius);
  const bool probes_are_b = &larger == &task.a;
  crew_.run(grid.bins, task.circles(), [&](Worker& worker, std::size_t bin) {
    const Pile<Entry> probes = crew_.probes(bin);
    const Bins<Entry>* const source = &tiles_;
    const Pile<Entry> tiles({&source, 1}, bin);
    if (crew_.residents(bin).size() == 0) return;
    if (!task.within && probes.size() + tiles.size() == 0) return;
    const Tape tape = wind(crew_.residents(bin), worker.tape);
    scan_and_narrow(query, task, probes_are_b, crew_, worker, [&](Candidates& out) {
      if (task.within) scan_within(tape, depth, out);
      probes.each_page([&](std::span<const Entry> page) { scan_against(tape, page, out); });
      scan_tiles(tape, tiles, worker.mailboxes, out);
    });
  });
}

}  // namespace carom::search
