// The scan pass: which boxes overlap. Each pair that does is added to the candidates exactly once.
#pragma once

#include <span>

#include "search/candidates.hpp"
#include "search/tape.hpp"

namespace carom::search {

/// The pairs within a tape, but for some whose boxes overlap by less than `least_depth`.
void scan_within(const Tape& tape, std::uint32_t least_depth, Candidates& out);

/// The pairs of a probe, as `a`, and an entry of the tape, as `b`.
void scan_against(const Tape& tape, std::span<const Entry> probes, Candidates& out);

/// The same for tiles, of which several may meet one entry. Each pair is still reported once, by
/// mailboxing: an entry's mailbox holds the last circle that met it. So the tiles of one circle
/// must come together.
void scan_tiles(const Tape& tape, const Pile<Entry>& tiles, Buffer<Slot>& mailboxes,
                Candidates& out);

/// Unsorted boxes, for tasks too small to sort. Each array has `max_lanes` to spare.
struct FloatBoxes {
  float* x0;
  float* x1;
  float* y0;
  float* y1;
  Slot* slot;
  std::size_t size;
};

/// Adds the circles' boxes to the end of `boxes`, whose size must be a multiple of a block.
void append_boxes(const Frame& frame, const input::Block& circles, const Slot* slots,
                  std::size_t count, FloatBoxes& boxes);

/// Every box of `a` against every box of `b`. If they are one object, each pair once.
void scan_all(const FloatBoxes& a, const FloatBoxes& b, Candidates& out);

}  // namespace carom::search
