// Checks the rows, and counting-sorts them by id. A track is sorted by time only if it must be.
#include "tracks/track_set.hpp"

#include <string>

#include "exact/scalar.hpp"
#include "input/checks.hpp"
#include "support/function_ref.hpp"
#include "support/huge_pages.hpp"
#include "support/prefetch.hpp"
#include "support/sort.hpp"

namespace carom::tracks {
namespace {

/// Numbers the ids from 0 up. Small ids are their own numbers, and others are hashed.
class IdNumbers {
 public:
  IdNumbers(std::uint32_t largest_id, std::size_t rows) : is_direct_(largest_id / 2 <= rows) {}

  std::size_t operator()(std::uint32_t id) { return is_direct_ ? id : look_up(id); }

  [[nodiscard]] std::uint32_t id_of(std::size_t number) const {
    return is_direct_ ? static_cast<std::uint32_t>(number) : ids_[number];
  }

 private:
  std::size_t look_up(std::uint32_t id) {
    if (2 * ids_.size() >= table_.size()) grow();
    std::uint32_t& entry = find(id);
    if (entry == 0) {
      ids_.push_back(id);
      entry = static_cast<std::uint32_t>(ids_.size());
    }
    return entry - 1;
  }

  /// Linear probing. An entry is a number plus 1, or 0 if it is free.
  std::uint32_t& find(std::uint32_t id) {
    for (auto at = static_cast<std::size_t>((id * 0x9E3779B97F4A7C15U) >> 32);; ++at) {
      std::uint32_t& entry = table_[at & (table_.size() - 1)];
      if (entry == 0 || ids_[entry - 1] == id) return entry;
    }
  }

  void grow() {
    table_.assign(math::max<std::size_t>(64, 2 * table_.size()), 0);
    for (std::uint32_t number = 0; number < ids_.size(); ++number) find(ids_[number]) = number + 1;
  }

  bool is_direct_;
  std::vector<std::uint32_t> ids_;
  std::vector<std::uint32_t> table_;
};

/// Exactly, so the difference must not be rounded first.
bool are_further_apart(double earlier, double later, double limit) {
  const auto apart = exact::scalar::two_difference(later, earlier);
  return apart.head > limit || (apart.head == limit && limit != forever && apart.tail > 0);
}

}  // namespace

/// One table of the caller's. Its constructor checks each value.
struct TrackSet::Rows : input::TrackView {
  Rows(const Tracks& given, const char* view_name) : TrackView(given, view_name) {
    input::check_shape(*this);
    // No store can change these copies, so the loop keeps them in registers.
    const TrackView view = *this;
    Window times = window;
    std::uint32_t largest = 0;
    for (std::size_t row = 0; row < view.size; ++row) {
      const double time = view.t[row];
      const double radius = view.r[row];
      if (!math::is_finite(time + view.x[row] + view.y[row] + radius) || radius < 0)
        check_closely(row);
      times = {math::min(times.from, time), math::max(times.to, time)};
      largest = math::max(largest, view.id[row]);
    }
    window = {times.from + 0.0, times.to + 0.0};
    largest_id = largest;
  }

  [[nodiscard]] std::string name_of(std::size_t row) const {
    return std::string(name) + '[' + std::to_string(row) + ']';
  }

  void check_closely(std::size_t row) const {
    input::check_finite(t[row], (name_of(row) + ".t").c_str());
    input::check(MovingCircle{x[row], y[row], r[row]}, name_of(row).c_str());
  }

  /// Names the first row that `is_chosen`, and the first such row that `differs` from it.
  [[noreturn]] void reject_two(FunctionRef<bool(std::size_t)> is_chosen,
                               FunctionRef<bool(std::size_t, std::size_t)> differs,
                               const char* cause) const {
    std::size_t one = 0;
    while (!is_chosen(one)) ++one;
    std::size_t other = one;
    while (!is_chosen(other) || !differs(one, other)) ++other;
    throw InvalidInput(name_of(one) + " and " + name_of(other) + " give one id " + cause);
  }

  [[noreturn]] void reject_radii(std::uint32_t of) const {
    reject_two([&](std::size_t row) { return id[row] == of; },
               [&](std::size_t a, std::size_t b) { return r[a] != r[b]; }, "two radii");
  }

  /// Puts a track's waypoints in order of time, drops repeats, and returns the last.
  Waypoint* put_in_order(std::uint32_t of, Waypoint* first, Waypoint* last) const {
    const Waypoint* rising = first;
    while (rising != last && rising[0].t < rising[1].t) ++rising;
    if (rising == last) return last;
    compact_sort(first, last + 1, [](const Waypoint& a, const Waypoint& b) { return a.t < b.t; });
    Waypoint* kept = first;
    for (const Waypoint* next = first + 1; next <= last; ++next) {
      if (next->t != kept->t) {
        *++kept = *next;
      } else if (next->x != kept->x || next->y != kept->y) {
        reject_two([&](std::size_t row) { return id[row] == of && t[row] == kept->t; },
                   [&](std::size_t a, std::size_t b) { return x[a] != x[b] || y[a] != y[b]; },
                   "two places at one time");
      }
    }
    return kept;
  }

  Window window{forever, -forever};
  std::uint32_t largest_id = 0;
};

TrackSet::TrackSet(const Tracks& first, const Tracks* second, const TrackOptions& options)
    : is_between_(second != nullptr), hold_(options.hold) {
  input::check(PairOptions{options.tolerance});
  input::check_closely(options.max_gap, "max_gap", true);
  const Rows rows(first, is_between_ ? "first" : "tracks");
  const Rows others = is_between_ ? Rows(*second, "second") : rows;
  window_ = {math::min(rows.window.from, others.window.from),
             math::max(rows.window.to, others.window.to)};
  add(rows, false, options.max_gap);
  if (is_between_) add(others, true, options.max_gap);
}

void TrackSet::add(const Rows& rows, bool is_second, double max_gap) {
  struct Group {
    std::size_t count = 0;
    Waypoint* end = nullptr;
    double r = 0;
  };
  IdNumbers number_of(rows.largest_id, rows.size);
  std::vector<Group> groups;
  std::size_t track_count = 0;
  const input::TrackView view = rows;
  for (std::size_t row = 0; row < view.size; ++row) {
    const std::size_t number = number_of(view.id[row]);
    if (number >= groups.size()) groups.resize(number + 1);
    Group& group = groups[number];
    if (group.count++ == 0) {
      group.r = view.r[row] + 0.0;
      ++track_count;
    }
    if (group.r != view.r[row]) rows.reject_radii(view.id[row]);
  }

  // A held track has room for one more waypoint at each end.
  const std::size_t spare = hold_ ? 1 : 0;
  auto& storage = waypoints_[is_second ? 1 : 0];
  const std::size_t capacity = rows.size + 2 * spare * track_count;
  storage.reset(new Waypoint[capacity]);  // NOLINT(modernize-make-unique): that would zero it
  advise_huge_pages(storage.get(), capacity * sizeof(Waypoint));
  Waypoint* unused = storage.get();
  for (Group& group : groups) {
    if (group.count == 0) continue;
    group.end = unused + spare;
    unused += group.count + 2 * spare;
  }
  // Rows that come frame by frame are written to as many places as there are tracks.
  const std::size_t prefetched = track_count > 1000 ? view.size - 32 : 0;
  for (std::size_t row = 0; row < view.size; ++row) {
    if (row < prefetched) prefetch(&groups[number_of(view.id[row + 32])].end->y);
    *groups[number_of(view.id[row])].end++ = {view.t[row] + 0.0, view.x[row], view.y[row]};
  }

  for (std::size_t number = 0; number < groups.size(); ++number) {
    const Group& group = groups[number];
    if (group.count == 0) continue;
    const std::uint32_t id = number_of.id_of(number);
    Waypoint* first = group.end - group.count;
    add_track({first, first, group.r, id, is_second}, first,
              rows.put_in_order(id, first, group.end - 1), max_gap);
  }
}

void TrackSet::add_track(Track track, Waypoint* first, Waypoint* last, double max_gap) {
  if (hold_ && first->t > window_.from) {
    first[-1] = {window_.from, first->x, first->y};
    track.first = first - 1;
  }
  for (const Waypoint* at = first; max_gap != forever && at != last; ++at) {
    if (!are_further_apart(at[0].t, at[1].t, max_gap)) continue;
    track.last = at;
    tracks_.push_back(track);
    track.first = at + 1;
  }
  track.last = last;
  if (hold_ && last->t < window_.to) {
    last[1] = {window_.to, last->x, last->y};
    track.last = last + 1;
  }
  tracks_.push_back(track);
}

}  // namespace carom::tracks
