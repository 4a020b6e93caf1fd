// `find_wall_encounters`: sweeps each leg through the level, and joins a track's contacts with one
// solid across its waypoints.
#include "exact/environment.hpp"
#include "input/access.hpp"
#include "tracks/encounter_list.hpp"
#include "tracks/solid_contacts.hpp"

namespace carom {
namespace tracks {
namespace {

class WallEncounterSearch {
 public:
  WallEncounterSearch(const TrackSet& set, const index::Contents& contents,
                      const TrackOptions& options)
      : set_(set),
        contents_(contents),
        filter_{{0xFFFFFFFF, options.mask, 0}, {}},
        tolerance_(options.tolerance),
        list_(options) {}

  void follow(const Track& track) {
    if (track.first == track.last) sweep(track, {track.first, track.first});
    for (const Waypoint* at = track.first; at != track.last; ++at) sweep(track, {at, at + 1});
  }

  std::vector<Encounter> take_sorted() { return list_.take_sorted(); }

 private:
  /// A contact that lasts to the end of a leg, and so goes on in the next.
  struct Unfinished {
    std::uint32_t slot;
    WallContact contact;
  };

  void sweep(const Track& track, Leg leg) {
    const std::vector<Unfinished> earlier = std::move(unfinished_);
    unfinished_.clear();
    const auto take = [&](const index::SolidView& solid) {
      std::vector<WallContact> contacts = contacts_with(solid, leg, track.r, tolerance_);
      for (const Unfinished& before : earlier) {
        if (before.slot != solid.slot) continue;
        WallContact joined = before.contact;
        joined.absorb(contacts.at(0));
        contacts[0] = joined;
      }
      for (const WallContact& contact : contacts) {
        if (leg.to != track.last && is_at(contact.exit, leg.to->t)) {
          unfinished_.push_back({solid.slot, contact});
        } else {
          list_.add(describe(track, contact));
        }
      }
    };
    const auto take_wall = [&](Target wall, const auto& /*shape*/) {
      take({contents_.level, wall.index, filter_});
    };
    const MovingCircle shot = shot_around(leg, track.r + tolerance_);
    index::traverse_sweep(contents_.level.bvhs(), {shot, 0, filter_.own.mask}, 2,
                          filter_.visitor(contents_, take_wall, take));
  }

  static bool is_at(const ExactReal& time, double value) {
    exact::BigStage stage;
    return compare(stage, time, exact::Big(value)) == 0;
  }

  [[nodiscard]] Encounter describe(const Track& track, const WallContact& contact) const {
    exact::BigStage stage;
    const auto earliest = [&](const ExactReal& time) {
      const double value = rounded(stage, time);
      return set_.is_held_before(value) && is_at(time, value) ? -forever : value;
    };
    const double exit = rounded(stage, contact.exit);
    const LeastGap& least = contact.least.value();
    const Approach nearest = approach_of(stage, earliest(least.time), least.gap, tolerance_);
    return {track.id,
            least.target,
            earliest(contact.enter),
            set_.is_held_after(exit) && is_at(contact.exit, exit) ? forever : exit,
            nearest.time,
            nearest.gap,
            contact.is_deep ? Relation::overlapping : nearest.relation};
  }

  const TrackSet& set_;
  const index::Contents& contents_;
  index::QueryFilter filter_;
  double tolerance_;
  EncounterList list_;
  std::vector<Unfinished> unfinished_;
};

}  // namespace
}  // namespace tracks

std::vector<Encounter> find_wall_encounters(const Tracks& tracks, const Index& level,
                                            const TrackOptions& options) {
  return exact::with_ieee_arithmetic([&] {
    const tracks::TrackSet set(tracks, nullptr, options);
    tracks::WallEncounterSearch search(set, detail::Access::state(level), options);
    for (const tracks::Track& track : set.tracks()) search.follow(track);
    return search.take_sorted();
  });
}

}  // namespace carom
