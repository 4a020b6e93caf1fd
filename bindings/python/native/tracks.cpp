// Encounters between tracks. `second` is None for a search within `first`. Each call returns the
// bytes of its rows, with the ids and the times that `carom._tracks` passed.
#include <array>
#include <carom/tracks.hpp>
#include <cstdint>
#include <memory>
#include <vector>

#include "binding.hpp"
#include "gil.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "shared_index.hpp"
#include "views.hpp"

namespace carom::python {
namespace {

/// Of a tuple (id, t, x, y, r).
class TracksView {
 public:
  explicit TracksView(nb::handle columns)
      : tracks_{pinned_[0].bits(columns[0], "id"), pinned_[1].numbers(columns[1]),
                pinned_[2].numbers(columns[2]), pinned_[3].numbers(columns[3]),
                pinned_[4].numbers(columns[4])} {}

  [[nodiscard]] const Tracks& tracks() const { return tracks_; }

 private:
  std::array<Pinned, 5> pinned_;
  Tracks tracks_;
};

/// Of a dict, which has only the options that the call takes.
TrackOptions read_track_options(const nb::dict& keywords) {
  TrackOptions options{.tolerance = read_number(keywords["tolerance"], "tolerance"),
                       .hold = read_flag(keywords["hold"]),
                       .max_gap = read_number(keywords["max_gap"], "max_gap")};
  if (keywords.contains("mask")) options.mask = read_bits(keywords["mask"], "mask");
  if (keywords.contains("max_encounters")) {
    options.max_encounters = static_cast<std::size_t>(
        read_count(keywords["max_encounters"], "max_encounters", SIZE_MAX));
  }
  return options;
}

template <auto Find, auto FindBetween>
auto search_tracks(nb::handle first, nb::handle second, const nb::dict& keywords) {
  const TrackOptions options = read_track_options(keywords);
  const TracksView a(first);
  if (second.is_none()) return without_gil([&] { return Find(a.tracks(), options); });
  const TracksView b(second);
  return without_gil([&] { return FindBetween(a.tracks(), b.tracks(), options); });
}

nb::object encounter_rows(nb::handle first, nb::handle second, const nb::dict& keywords) {
  return copy_to_rows(
      search_tracks<find_encounters, find_encounters_between>(first, second, keywords));
}

/// One row, or none.
nb::object clearance_rows(nb::handle first, nb::handle second, const nb::dict& keywords) {
  const auto least =
      search_tracks<least_clearance, least_clearance_between>(first, second, keywords);
  return copy_to_rows(least ? std::vector<Clearance>{*least} : std::vector<Clearance>());
}

nb::object wall_encounter_rows(nb::handle tracks, SharedIndex& level, const nb::dict& keywords) {
  const TrackOptions options = read_track_options(keywords);
  const TracksView view(tracks);
  const std::shared_ptr<const Index> share = level.index;
  return copy_to_rows(
      without_gil([&] { return find_wall_encounters(view.tracks(), *share, options); }));
}

}  // namespace

void bind_tracks(nb::module_& module) {
  define(module, "find_encounters", encounter_rows);
  define(module, "least_clearance", clearance_rows);
  define(module, "find_wall_encounters", wall_encounter_rows);
}

}  // namespace carom::python
