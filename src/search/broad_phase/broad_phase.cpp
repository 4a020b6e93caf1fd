// Runs the passes of the broad phase on the workers. On a grid, that is one of two spatial joins.
// In the partitioned join, the AABBs are dealt into bins by row, and each bin is then sorted and
// swept by itself. In the streamed join, one subset is sorted whole, and the other is looked up in
// it.
#include "search/broad_phase/broad_phase.hpp"

#include <algorithm>
#include <bit>

#include "search/broad_phase/all_pairs.hpp"
#include "search/broad_phase/fragments.hpp"
#include "search/broad_phase/sweep_and_prune.hpp"
#include "support/math.hpp"

namespace carom::search {
namespace {

using input::Block;

/// How many circles a worker takes at a time. A judgement: a quarter of the default grain, so that
/// each thread gets several items and the load evens out.
constexpr std::size_t circles_per_item = 32 * Block::capacity;

/// A judgement: this many entries take 64 KB, so a bin is sorted and swept within a second-level
/// cache.
constexpr std::size_t entries_per_bin = 4096;
/// A judgement: inserting writes to every bin in turn, and the cache must hold the last lines of
/// each.
constexpr std::size_t max_bins = 1024;
/// Enough to even out the load between threads.
constexpr std::size_t min_bins_per_worker = 4;

std::size_t work_items(const Subset& subset) {
  return (subset.size + circles_per_item - 1) / circles_per_item;
}

/// Runs `find_overlaps(candidates)`, and passes what it finds through the collision filters to the
/// narrow phase. The candidates' `a` is from `task.a`, or from `task.b` if `swapped`.
template <class FindOverlaps>
void run_both_phases(const Query& query, const Task& task, NarrowPhase narrow_phase, bool swapped,
                     Workers& workers, Worker& worker, const FindOverlaps& find_overlaps) {
  const auto consume = [&](Slot* a, Slot* b, std::size_t count) {
    if (swapped) std::swap(a, b);
    const std::size_t allowed = filter_candidates(query, a, b, count);
    workers.count_results(narrow_phase({a, b, allowed, task.window, worker.index, worker.pairs}));
  };
  CandidateBuffer candidates(consume);
  candidates.circles_a = input::Prefetcher(*(swapped ? task.b : task.a).view);
  candidates.circles_b = input::Prefetcher(*(swapped ? task.a : task.b).view);
  find_overlaps(candidates);
  candidates.flush();
}

void list_slots(const BinView<GridEntry>& entries, std::vector<Slot>& slots) {
  slots.clear();
  entries.for_each_page([&](std::span<const GridEntry> page) {
    for (const GridEntry& entry : page) slots.push_back(entry.slot);
  });
  // They are out of order only if several workers inserted them.
  if (!std::is_sorted(slots.begin(), slots.end())) std::sort(slots.begin(), slots.end());
}

/// The frame of any one circle removes the offset and the drift that all have in common, and takes
/// no sampling. The AABBs will be floats, so the negligible length is just above the least normal
/// float, 2^-126.
ReferenceFrame frame_of_first(const Query& query, const Subset& subset, Window window) {
  const MovingCircle first = (*subset.view)[subset.slot(0)];
  ReferenceFrame frame{.origin = {first.x, first.y},
                       .drift = {first.vx, first.vy},
                       .margin = query.tolerance / 2,
                       .negligible = 0x1p-120,
                       .moving = query.is_moving()};
  frame.set_window(window, forever);
  return frame;
}

}  // namespace

void BroadPhase::all_pairs(const Query& query, const Task& task, NarrowPhase narrow_phase) {
  const Subset& inner_subset = task.smaller();
  const Subset& outer_subset = task.larger();
  const bool swapped = &inner_subset == &task.a;
  const ReferenceFrame frame = frame_of_first(query, inner_subset, task.window);

  const std::size_t room = input::padded(inner_subset.size) + input::max_lanes;
  float* ends = ends_.reserve(4 * room);
  FloatAabbs inner{ends, ends + room, ends + 2 * room, ends + 3 * room, slots_.reserve(room), 0};
  for_each_block(query, inner_subset,
                 [&](const Block& block, const Slot* slots, std::size_t count) {
                   append_aabbs(frame, block, slots, count, inner);
                 });

  if (task.within) {
    run_both_phases(query, task, narrow_phase, false, workers_, *workers_.all()[0],
                    [&](CandidateBuffer& out) { test_all_pairs(inner, inner, out); });
    return;
  }
  workers_.run(work_items(outer_subset), outer_subset.size, [&](Worker& worker, std::size_t item) {
    run_both_phases(
        query, task, narrow_phase, swapped, workers_, worker, [&](CandidateBuffer& out) {
          for_each_block(query, outer_subset.piece(item * circles_per_item, circles_per_item),
                         [&](const Block& block, const Slot* slots, std::size_t count) {
                           alignas(64) float sides[4][Block::capacity + input::max_lanes];
                           Slot own_slots[Block::capacity + input::max_lanes];
                           FloatAabbs outer{sides[0], sides[1], sides[2], sides[3], own_slots, 0};
                           append_aabbs(frame, block, slots, count, outer);
                           test_all_pairs(outer, inner, out);
                         });
        });
  });
}

template <class Choose>
SizeBounds BroadPhase::insert_subset(const Query& query, const Subset& subset, const Grid& grid,
                                     const Choose& destination) {
  for (const auto& worker : workers_.all()) worker->sizes = {};
  workers_.run(work_items(subset), subset.size, [&](Worker& worker, std::size_t item) {
    for_each_unchecked_block(subset.piece(item * circles_per_item, circles_per_item),
                             [&](const Block& block, const Slot* slots, std::size_t count) {
                               const SizeBounds sizes =
                                   insert_into_grid(grid, block, slots, count, destination(worker));
                               if (!sizes.proves_valid()) check_loaded(query, block, count);
                               worker.sizes.include(sizes);
                             });
  });
  SizeBounds all;
  for (const auto& worker : workers_.all()) all.include(worker->sizes);
  return all;
}

/// What the passes over one grid have in common.
struct BroadPhase::Pass {
  const Query& query;
  const Task& task;
  Grid grid;
  Join join;
  NarrowPhase narrow_phase;
  /// Null unless the grid is kinetic. Each is indexed by slot. Streamed probes carry their own.
  std::uint32_t* primary_normals = nullptr;
  std::uint32_t* probe_normals = nullptr;

  /// `find_overlaps(candidates)` gives each probe as `a`.
  template <class FindOverlaps>
  void sweep(Workers& workers, Worker& worker, const FindOverlaps& find_overlaps) const {
    run_both_phases(query, task, narrow_phase, join.sorts_a, workers, worker, find_overlaps);
  }
};

void BroadPhase::rasterise(const Pass& pass, std::uint32_t tallest_primary,
                           std::vector<Slot>& slots) {
  const Grid& grid = pass.grid;
  SweptBoxes paths;
  const auto for_each_swept_box = [&](const auto& visit) {
    for_each_block(pass.query, pass.join.probes(pass.task).with(slots),
                   [&](const Block& block, const Slot* loaded, std::size_t count) {
                     compute_swept_boxes(grid.frame, block, count, paths);
                     for (std::size_t i = 0; i < count; ++i)
                       visit(to_grid_units(grid, paths, i), loaded[i]);
                   });
  };
  // It is all or none: any circles left over would need a task of their own, which costs little
  // more if it takes them all.
  double fragments = 0;
  for_each_swept_box(
      [&](const SweptBox& swept, Slot /*slot*/) { fragments += count_fragments(swept); });
  if (fragments > fragment_budget(pass.query, pass.task)) return;
  for_each_swept_box([&](const SweptBox& swept, Slot slot) {
    add_fragments(grid, swept, slot, tallest_primary, fragments_);
  });
  slots.clear();
}

void BroadPhase::on_grid(const Query& query, const Task& task, Grid grid, Join join,
                         NarrowPhase narrow_phase, Oversized oversized) {
  const std::size_t least_bins = min_bins_per_worker * std::bit_ceil(workers_.all().size());
  const std::size_t wanted = std::bit_ceil(join.primaries(task).size / entries_per_bin);
  grid.bins = static_cast<std::uint32_t>(
      join.streamed ? 1 : math::max(least_bins, math::min(wanted, max_bins)));
  for (const auto& worker : workers_.all()) {
    worker->primaries.reset(grid.bins + 1);
    worker->probes.reset(grid.bins + 1);
  }
  fragments_.reset(grid.bins);
  Pass pass{query, task, grid, join, narrow_phase};
  if (grid.kinetic) {
    pass.primary_normals = primary_normals_.reserve(join.primaries(task).view->size);
    if (task.within) {
      pass.probe_normals = pass.primary_normals;
    } else if (!join.streamed) {
      pass.probe_normals = probe_normals_.reserve(join.probes(task).view->size);
    }
  }
  join.streamed ? sweep_streamed(pass, oversized) : sweep_bins(pass, oversized);
}

// Each AABB has only one primary entry, so no pair is found in two rows. Between two subsets, each
// probe goes to every row whose primary entries could reach it. Within one subset, ghost entries
// are needed only in the row above: of two AABBs that start in different rows, the lower one finds
// the upper.
void BroadPhase::sweep_bins(const Pass& pass, Oversized oversized) {
  const Task& task = pass.task;
  const Grid& grid = pass.grid;
  const SizeBounds primaries =
      insert_subset(pass.query, pass.join.primaries(task), grid, [&](Worker& worker) {
        return TargetBins{.home = &worker.primaries,
                          .above = task.within ? &worker.probes : nullptr,
                          .normals = pass.primary_normals};
      });
  list_slots(workers_.primaries(grid.bins), oversized.primaries);
  SizeBounds probes = primaries;
  if (task.within) {
    oversized.probes = oversized.primaries;
  } else {
    probes = insert_subset(pass.query, pass.join.probes(task), grid, [&](Worker& worker) {
      return TargetBins{&worker.probes, &worker.probes, &worker.probes, primaries.tallest,
                        pass.probe_normals};
    });
    list_slots(workers_.probes(grid.bins), oversized.probes);
  }
  rasterise(pass, primaries.tallest, oversized.probes);

  const std::uint32_t reach =
      rounding_radius(grid, primaries.least_radius) + rounding_radius(grid, probes.least_radius);
  workers_.run(grid.bins, task.circles(), [&](Worker& worker, std::size_t bin) {
    const Bins<GridEntry>* const source = &fragments_;
    const BinView<GridEntry> fragments({&source, 1}, bin);
    if (workers_.primaries(bin).size() == 0) return;
    if (!task.within && workers_.probes(bin).size() + fragments.size() == 0) return;
    const SweepArray array =
        build_sweep_array(workers_.primaries(bin), worker.sweep_array, pass.primary_normals);
    pass.sweep(workers_, worker, [&](CandidateBuffer& out) {
      if (task.within) sweep_within(array, reach, out);
      sweep_probes(array, workers_.probes(bin), pass.probe_normals, reach, out);
      sweep_fragments(array, fragments, worker.mailboxes, out);
    });
  });
}

void BroadPhase::sweep_streamed(const Pass& pass, Oversized oversized) {
  const Subset& sorted = pass.join.primaries(pass.task);
  const Subset& streamed = pass.join.probes(pass.task);
  const SizeBounds primaries = insert_subset(pass.query, sorted, pass.grid, [&](Worker& worker) {
    return TargetBins{.home = &worker.primaries, .normals = pass.primary_normals};
  });
  list_slots(workers_.primaries(1), oversized.primaries);
  Worker& first = *workers_.all()[0];
  const SweepArray array = build_sweep_array(
      workers_.primaries(0), first.sweep_array, pass.primary_normals,
      pass.grid.kinetic && has_many_probes(sorted, streamed) ? Cells::fine : Cells::usual);
  // Long paths pass near some entry too often for the bitmap to pay.
  const bool filtered = !pass.grid.kinetic;
  if (filtered) occupancy_.build(workers_.primaries(0));

  workers_.run(work_items(streamed), streamed.size, [&](Worker& worker, std::size_t item) {
    const Subset part = streamed.piece(item * circles_per_item, circles_per_item);
    Block block;
    alignas(64) Slot slots[Block::capacity] = {};
    Probes probes;
    std::size_t done = 0;
    const auto next = [&]() -> const Probes* {
      if (done == part.size) return nullptr;
      const Subset piece = part.piece(done, Block::capacity);
      done += piece.size;
      load_unchecked(piece, block, slots);
      const SizeBounds sizes =
          make_probes(pass.grid, primaries, block, slots, piece.size, probes, worker.probes);
      if (!sizes.proves_valid()) check_loaded(pass.query, block, piece.size);
      if (filtered) keep_occupied(occupancy_, probes);
      return &probes;
    };
    pass.sweep(workers_, worker, [&](CandidateBuffer& out) { sweep_stream(array, next, out); });
  });

  list_slots(workers_.probes(1), oversized.probes);
  rasterise(pass, primaries.tallest, oversized.probes);
  const Bins<GridEntry>* const source = &fragments_;
  pass.sweep(workers_, first, [&](CandidateBuffer& out) {
    sweep_fragments(array, {{&source, 1}, 0}, first.mailboxes, out);
  });
}

}  // namespace carom::search
