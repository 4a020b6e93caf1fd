// `find_encounters`: joins the contacts in a pair's pieces into maximal intervals.
#include <unordered_map>

#include "exact/environment.hpp"
#include "tracks/broad_phase.hpp"
#include "tracks/encounter_list.hpp"

namespace carom {
namespace tracks {
namespace {

class EncounterSearch {
 public:
  EncounterSearch(const TrackSet& set, const TrackOptions& options)
      : set_(set), tolerance_(options.tolerance), list_(options) {}

  /// Takes a pair through one window.
  void follow(const Section& a, const Section& b, Window window) {
    const std::uint64_t key = number_of(a) << 32 | number_of(b);
    std::optional<Unfinished> current;
    each_piece(a, b, window, tolerance_, [&](const Piece& piece) {
      if (current) {
        extend(*current, piece);
      } else {
        const bool resumes = piece.window.from == window.from && window.from < window.to;
        current = begin(piece, resumes ? std::optional(key) : std::nullopt);
      }
      if (current && finish(*current, piece)) current.reset();
    });
    if (!current) return;
    unfinished_.emplace(key, *current);
    list_.check_room_for(unfinished_.size());
  }

  std::vector<Encounter> take_sorted() { return list_.take_sorted(); }

 private:
  struct Unfinished {
    double enter;
    Piece nearest;
  };

  /// It is not the id, which the parts of a track with holes share.
  [[nodiscard]] std::uint64_t number_of(const Section& section) const {
    return static_cast<std::uint64_t>(section.track - set_.tracks().data());
  }

  void extend(Unfinished& encounter, const Piece& piece) const {
    if (improves_on(piece, encounter.nearest, set_)) encounter.nearest = piece;
  }

  /// The encounter in a piece, if there is one. `key` is given if an earlier window has had the
  /// piece's first instant, and so has left unfinished any encounter that holds then.
  std::optional<Unfinished> begin(const Piece& piece, std::optional<std::uint64_t> key) {
    if (!collides_at_start(piece, tolerance_)) {
      if (!collides_at_all(piece, tolerance_)) return std::nullopt;
      return Unfinished{enter_time(piece, tolerance_), piece};
    }
    if (!key) {
      const double from = piece.window.from;
      return Unfinished{set_.is_held_before(from) ? -forever : from, piece};
    }
    Unfinished resumed = unfinished_.at(*key);
    unfinished_.erase(*key);
    extend(resumed, piece);
    return resumed;
  }

  /// Lists the encounter if it ends in this piece, and returns whether it does.
  bool finish(const Unfinished& encounter, const Piece& piece) {
    const bool lasts = collides_at_end(piece, tolerance_);
    if (lasts && piece.has_future()) return false;
    const double end = set_.is_held_after(piece.window.to) ? forever : piece.window.to;
    const Approach least = least_gap(encounter.nearest, set_, tolerance_);
    list_.add({piece.a->id, piece.b->id, encounter.enter,
               lasts ? end : exit_time(piece, tolerance_), least.time, least.gap, least.relation});
    return true;
  }

  const TrackSet& set_;
  double tolerance_;
  EncounterList list_;
  /// The encounters that have outlasted their pair's latest window, by the tracks' numbers.
  std::unordered_map<std::uint64_t, Unfinished> unfinished_;
};

std::vector<Encounter> encounters_of(const Tracks& first, const Tracks* second,
                                     const TrackOptions& options) {
  return exact::with_ieee_arithmetic([&] {
    const TrackSet set(first, second, options);
    EncounterSearch search(set, options);
    each_near_pair(
        set, options.tolerance, options,
        [&](const Section& a, const Section& b, Window window) { search.follow(a, b, window); });
    return search.take_sorted();
  });
}

}  // namespace
}  // namespace tracks

std::vector<Encounter> find_encounters(const Tracks& tracks, const TrackOptions& options) {
  return tracks::encounters_of(tracks, nullptr, options);
}

std::vector<Encounter> find_encounters_between(const Tracks& first, const Tracks& second,
                                               const TrackOptions& options) {
  return tracks::encounters_of(first, &second, options);
}

}  // namespace carom
