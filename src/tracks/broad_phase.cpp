// A window is halved, at about the median of its waypoints' times, until the tracks have a few legs
// each in it. So a search costs about as much as those legs, however the tracks keep time, and a
// long leg is clipped to each window that it crosses.
//
// If the search then finds many pairs, shorter windows would give tighter proxies. Pairs of proxies
// that are tight already gain nothing from that. As in a segment tree, they are *settled* in this
// window, and only the other pairs go down into its halves. Parked tracks do not go down at all, if
// they are many: each leg of the others is cast into an index of them.
#include "tracks/broad_phase.hpp"

#include <algorithm>
#include <carom/search.hpp>
#include <string>

#include "tracks/members.hpp"
#include "tracks/proxy.hpp"

namespace carom::tracks {
namespace {

/// Judgements, from the benchmark. None of them can change a result.
constexpr std::size_t legs_per_window = 12;
constexpr std::size_t pairs_per_section = 2;
constexpr std::size_t spare_pairs = 64;
constexpr std::size_t legs_walked_per_waypoint = 32;
constexpr std::size_t least_parked = 16;

class WindowSearch {
 public:
  WindowSearch(const TrackSet& set, const double& margin, bool margin_shrinks,
               const TrackOptions& options, VisitSections visit)
      : set_(set),
        margin_(margin),
        margin_shrinks_(margin_shrinks),
        max_pairs_(math::max(options.max_encounters, SearchOptions().max_pairs)),
        visit_(visit) {}

  /// The first instant is a window of its own. So the start of every other window is the end of an
  /// earlier one, which has dealt with the tracks that end there.
  void run() {
    Members members;
    members.reserve(set_.tracks().size());
    for (const Track& track : set_.tracks())
      members.push_back({{&track, track.first, track.last},
                         {track.first->t, track.last->t},
                         track.is_second,
                         false});
    halve(std::move(members), set_.window(), set_.window().from);
  }

 private:
  void halve(Members members, Window window, double middle) {
    search(split_off(members, middle), {window.from, middle});
    search(std::move(members), {middle, window.to});
  }

  void search(Members members, Window window) {
    std::size_t inside = 0;
    std::size_t unsettled = 0;
    std::size_t seconds = 0;
    for (const Member& member : members) {
      inside += waypoints_inside(member, window).size();
      unsettled += member.is_settled ? 0 : 1;
      seconds += member.is_second ? 1 : 0;
    }
    if (members.size() < 2 || unsettled == 0) return;
    if (set_.is_between() && (seconds == 0 || seconds == members.size())) return;

    const double middle = inside > 0 ? median_time(members, window, inside) : window.to;
    std::size_t coexisting = 0;
    for (const Member& member : members)
      coexisting += member.span.from <= middle && middle <= member.span.to ? 1 : 0;
    if (inside > legs_per_window * (coexisting + 4))
      return halve(std::move(members), window, middle);

    const auto pairs = few_pairs(members, window);
    const std::size_t budget = legs_walked_per_waypoint * (inside + members.size());
    if (pairs && (inside == 0 || legs_of(*pairs, members) <= budget))
      return offer(*pairs, members, window);
    if (inside == 0) return offer_many_pairs(std::move(members), window);

    // The pairs are many, or a track with many legs is in many of them. If they were listed, then a
    // member that is in none of them is done with.
    std::vector<std::uint8_t> goes_on(members.size(), pairs ? 0 : 1);
    if (pairs) {
      for (const PairHit& pair : *pairs) goes_on[pair.a] = goes_on[pair.b] = 1;
    }
    offer(all_pairs(members, true), members, window);
    for (std::size_t i = 0; i < members.size(); ++i) members[i].is_settled |= proxies_[i].is_tight;
    finish_parked(members, window, goes_on);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (goes_on[i] != 0) members[kept++] = members[i];
    }
    members.resize(kept);
    halve(std::move(members), window, middle);
  }

  /// For a window with no waypoint inside. The proxy of a track that starts at its end stands there
  /// throughout, so the pairs of such newcomers are left to a window of that one instant.
  void offer_many_pairs(Members members, Window window) {
    const auto is_newcomer = [&](const Member& member) {
      return member.span.from > window.from && !member.is_settled;
    };
    if (std::none_of(members.begin(), members.end(), is_newcomer))
      return offer(all_pairs(members, false), members, window);
    Members earlier;
    for (Member& member : members) {
      if (is_newcomer(member)) continue;
      earlier.push_back(member);
      member.is_settled = true;
    }
    search(std::move(earlier), window);
    search(std::move(members), {window.to, window.to});
  }

  /// If many members are parked, this offers their pairs with the unsettled members, a leg at a
  /// time.
  void finish_parked(const Members& members, Window window, std::vector<std::uint8_t>& goes_on) {
    std::vector<std::size_t> parked;
    std::vector<Circle> circles;
    for (std::size_t i = 0; i < members.size(); ++i) {
      const auto& [circle, is_tight] = proxies_[i];
      const bool lasts = members[i].span.from <= window.from && members[i].span.to >= window.to;
      if (goes_on[i] == 0 || !is_tight || !lasts || circle.vx != 0 || circle.vy != 0) continue;
      parked.push_back(i);
      circles.push_back(circle);
    }
    if (parked.size() < math::max(least_parked, members.size() / 4)) return;
    const Index index(circles);
    std::vector<CastHit> hits;
    for (const Member& member : members) {
      if (member.is_settled) continue;
      for (std::size_t k = 0; k < math::max<std::size_t>(1, member.legs()); ++k) {
        const Member leg = one_leg_of(member, member.first + k);
        const Window life = leg.clip(window);
        index.all_hits(proxy_of(leg, life, margin_).circle, 1, hits);
        for (const CastHit& hit : hits) {
          const Member& other = members[parked[hit.target.index]];
          // Only a window that follows another may start with the track's leg.
          if (!set_.is_between() || other.is_second != leg.is_second)
            offer(leg, other, {k == 0 ? window.from : life.from, life.to});
        }
      }
    }
    for (const std::size_t i : parked) goes_on[i] = 0;
  }

  static std::uint64_t legs_of(std::span<const PairHit> pairs, const Members& members) {
    std::uint64_t legs = 0;
    for (const PairHit& pair : pairs) legs += members[pair.a].legs() + members[pair.b].legs();
    return legs;
  }

  /// Makes the proxies, and lists their pairs unless those are many.
  std::optional<std::span<const PairHit>> few_pairs(const Members& members, Window window) {
    const auto attempt = [&] {
      proxies_.resize(members.size());
      for (std::size_t i = 0; i < members.size(); ++i) {
        if (members.size() > cached_members && i + 4 < members.size())
          prefetch_member(members[i + 4]);
        proxies_[i] = proxy_of(members[i], window, margin_);
      }
      return list_pairs(members, false, pairs_per_section * members.size() + spare_pairs);
    };
    const auto pairs = margin_ != forever ? attempt() : std::nullopt;
    if (pairs || !margin_shrinks_) return pairs;
    offer_random_pairs(members, window);
    return attempt();
  }

  /// As in Rabin's search for the closest pair: among n tracks, about n pairs are nearer than the
  /// nearest of n random ones. One leg of each will do.
  void offer_random_pairs(const Members& members, Window window) {
    const auto firsts = static_cast<std::size_t>(
        std::partition_point(members.begin(), members.end(),
                             [](const Member& member) { return !member.is_second; }) -
        members.begin());
    const auto draw = [this](std::size_t count) {
      random_ = random_ * 6364136223846793005U + 1442695040888963407U;
      return static_cast<std::size_t>((random_ >> 32) * count >> 32);
    };
    const std::size_t others = set_.is_between() ? firsts : 0;
    for (std::size_t k = 0; k < members.size(); ++k) {
      const std::size_t a = draw(firsts);
      const std::size_t b = others + draw(members.size() - others);
      const Window shared = members[a].clip(members[b].clip(window));
      if (a == b || shared.from > shared.to) continue;
      const auto first_leg = [&](const Member& member) {
        return one_leg_of(member, last_by(member, shared.from));
      };
      offer(first_leg(members[a]), first_leg(members[b]), window);
    }
  }

  std::span<const PairHit> all_pairs(const Members& members, bool only_tight) {
    if (const auto pairs = list_pairs(members, only_tight, max_pairs_)) return *pairs;
    throw TooManyPairs("more than " + std::to_string(max_pairs_) +
                       " pairs of tracks are near each other at one time: raise max_encounters");
  }

  /// The pairs of proxies that collide and are not settled, or none if there are more than `limit`.
  std::optional<std::span<const PairHit>> list_pairs(const Members& members, bool only_tight,
                                                     std::size_t limit) {
    // Each set has two layers: the lower bit for unsettled members, and the higher for settled.
    layers_.resize(members.size());
    masks_.resize(members.size());
    bool is_filtered = only_tight || set_.is_between();
    for (std::size_t i = 0; i < members.size(); ++i) {
      const Member& member = members[i];
      const int own = member.is_second ? 2 : 0;
      const int other = set_.is_between() ? 2 - own : own;
      const bool takes_part = !only_tight || proxies_[i].is_tight || member.is_settled;
      layers_[i] = takes_part ? (member.is_settled ? 2U : 1U) << own : 0;
      masks_[i] = (member.is_settled ? 1U : 3U) << other;
      is_filtered |= member.is_settled;
    }
    const auto column = [&](double MovingCircle::*field) {
      return Column<double>(&(proxies_[0].circle.*field), proxies_.size(), sizeof(Proxy));
    };
    const Circles circles(
        {column(&MovingCircle::x), column(&MovingCircle::y), column(&MovingCircle::r),
         column(&MovingCircle::vx), column(&MovingCircle::vy)},
        is_filtered ? Filters{layers_, masks_} : Filters{});
    try {
      return searcher_.find_hits(circles, 1, {.max_pairs = limit});
    } catch (const TooManyPairs&) {
      return std::nullopt;
    }
  }

  void offer(const Member& a, const Member& b, Window window) const {
    const bool is_in_order = set_.is_between() ? b.is_second : a.track->id < b.track->id;
    visit_(is_in_order ? a : b, is_in_order ? b : a, window);
  }

  /// It asks for the members of a later pair, and then for their waypoints, ahead of their turn.
  void offer(std::span<const PairHit> pairs, const Members& members, Window window) const {
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if (members.size() > cached_members && i + 8 < pairs.size()) {
        for (const auto end : {&PairHit::a, &PairHit::b}) {
          prefetch(&members[pairs[i + 8].*end]);
          prefetch_member(members[pairs[i + 3].*end]);
        }
      }
      offer(members[pairs[i].a], members[pairs[i].b], window);
    }
  }

  const TrackSet& set_;
  const double& margin_;
  bool margin_shrinks_;
  std::size_t max_pairs_;
  VisitSections visit_;
  Searcher searcher_;
  std::vector<Proxy> proxies_;
  std::vector<std::uint32_t> layers_;
  std::vector<std::uint32_t> masks_;
  std::uint64_t random_ = 0;
};

}  // namespace

void each_near_pair(const TrackSet& set, double margin, const TrackOptions& options,
                    VisitSections visit) {
  WindowSearch(set, margin, false, options, visit).run();
}

void each_nearer_pair(const TrackSet& set, const double& margin, const TrackOptions& options,
                      VisitSections visit) {
  WindowSearch(set, margin, true, options, visit).run();
}

}  // namespace carom::tracks
