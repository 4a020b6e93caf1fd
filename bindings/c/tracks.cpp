// Implements <carom/c/tracks.h>.
#include <carom/c/tracks.h>

#include <carom/tracks.hpp>

#include "index.hpp"
#include "searcher.hpp"
#include "sized.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

namespace {

TrackOptions track_options(const carom_track_options* given_options) {
  const auto options = read_sized(given_options, CAROM_TRACK_DEFAULTS);
  return {options.tolerance, options.hold != 0, options.max_gap, options.mask,
          options.max_encounters};
}

carom_encounters lend_encounters(carom_searcher& owner, const std::vector<Encounter>& found) {
  owner.encounters = std::vector<carom_encounter>(found.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto& [a, b, enter, exit, time, gap, relation] = found[i];
    owner.encounters[i] = {a, b, enter, exit, time, gap, static_cast<carom_relation>(relation)};
  }
  return {found.size(), owner.encounters.data()};
}

carom_clearance clearance_to_c(const std::optional<Clearance>& least) {
  if (!least) return {};
  const auto& [a, b, time, gap, relation] = *least;
  return {true, a, b, time, gap, static_cast<carom_relation>(relation)};
}

}  // namespace

carom_status carom_find_encounters(carom_searcher* searcher, const carom_tracks* tracks,
                                   const carom_track_options* options, carom_encounters* out) {
  return answer(out, [&] {
    carom_searcher& self = given(searcher, "searcher");
    return lend_encounters(self, find_encounters(view(tracks, "tracks"), track_options(options)));
  });
}

carom_status carom_find_encounters_between(carom_searcher* searcher, const carom_tracks* first,
                                           const carom_tracks* second,
                                           const carom_track_options* options,
                                           carom_encounters* out) {
  return answer(out, [&] {
    carom_searcher& self = given(searcher, "searcher");
    return lend_encounters(self,
                           find_encounters_between(view(first, "first"), view(second, "second"),
                                                   track_options(options)));
  });
}

carom_status carom_find_wall_encounters(carom_searcher* searcher, const carom_tracks* tracks,
                                        const carom_index* level,
                                        const carom_track_options* options, carom_encounters* out) {
  return answer(out, [&] {
    carom_searcher& self = given(searcher, "searcher");
    return lend_encounters(self, find_wall_encounters(view(tracks, "tracks"), given(level, "level"),
                                                      track_options(options)));
  });
}

carom_status carom_least_clearance(const carom_tracks* tracks, const carom_track_options* options,
                                   carom_clearance* out) {
  return answer(out, [&] {
    return clearance_to_c(least_clearance(view(tracks, "tracks"), track_options(options)));
  });
}

carom_status carom_least_clearance_between(const carom_tracks* first, const carom_tracks* second,
                                           const carom_track_options* options,
                                           carom_clearance* out) {
  return answer(out, [&] {
    return clearance_to_c(least_clearance_between(view(first, "first"), view(second, "second"),
                                                  track_options(options)));
  });
}

carom_status carom_track_defaults(carom_track_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_TRACK_DEFAULTS, out, size); });
}
