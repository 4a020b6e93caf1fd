// Implements <carom/c/index.h>, but for its solids, by converting to and from the C++ Index.
#include "index.hpp"

#include <limits>

#include "shape_list.hpp"
#include "values.hpp"
#include "views.hpp"

using namespace carom;
using namespace carom::c;

namespace {

/// A list that each thread keeps from call to call, so that a warm query allocates nothing.
template <class T>
std::vector<T>& scratch() {
  thread_local std::vector<T> list;
  return list;
}

std::span<const Target> targets(const carom_target* first, std::size_t count, const char* name) {
  static_assert(sizeof(Target) == sizeof(carom_target) &&
                offsetof(Target, index) == offsetof(carom_target, index));
  return given(reinterpret_cast<const Target*>(first), count, name);
}

QueryOptions query_options(const carom_query_options* given_options) {
  const auto options = read_sized(given_options, CAROM_QUERY_DEFAULTS);
  return {options.layer,
          options.mask,
          options.group,
          targets(options.ignore, options.ignore_count, "options.ignore"),
          options.tolerance,
          static_cast<Start>(options.start),
          static_cast<Start>(options.wall_start),
          options.hold_still != 0};
}

carom_bounce_options bounce_defaults() {
  const BounceOptions defaults;
  return {.size = sizeof(carom_bounce_options),
          .layer = defaults.layer,
          .mask = defaults.mask,
          .group = defaults.group,
          .ignore_count = 0,
          .ignore = nullptr,
          .hold_still = defaults.hold_still ? 1U : 0U,
          .max_bounces = defaults.max_bounces,
          .stop_mask = defaults.stop_mask,
          .reserved = 0,
          .restitution = defaults.restitution};
}

BounceOptions bounce_options(const carom_bounce_options* given_options) {
  const auto options = read_sized(given_options, bounce_defaults());
  return {.layer = options.layer,
          .mask = options.mask,
          .group = options.group,
          .ignore = targets(options.ignore, options.ignore_count, "options.ignore"),
          .hold_still = options.hold_still != 0,
          .restitution = options.restitution,
          .max_bounces = options.max_bounces,
          .stop_mask = options.stop_mask};
}

CastHit read_hit(const carom_cast_hit* hit) {
  const auto& [target, time] = given(hit, "hit");
  return {read_target(&target), time};
}

carom_bounce_hit bounce_hit_to_c(const BounceHit& hit) {
  return {target_to_c(hit.target), hit.time, to_c(hit.position), to_c(hit.normal)};
}

carom_neighbour neighbour_to_c(const Neighbour& found) {
  return {target_to_c(found.target), found.gap};
}

carom_cast_hit cast_to_c(const std::optional<CastHit>& found) {
  const CastHit hit = found.value_or(CastHit{.target = {}, .time = forever});
  return {target_to_c(hit.target), hit.time};
}

const Index& self(const carom_index* index) { return given(index, "index"); }

}  // namespace

carom_status carom_index_create(const carom_circles* circles, const carom_walls* walls,
                                carom_index** out) {
  return answer(out, [&] {
    const carom_circles none{};
    return new carom_index(
        Index(view(circles != nullptr ? circles : &none, "circles"), view(walls)));
  });
}

carom_status carom_index_copy(const carom_index* index, carom_index** out) {
  return answer(out, [&] { return new carom_index(self(index)); });
}

void carom_index_destroy(carom_index* index) { delete index; }

carom_status carom_index_set_circles(carom_index* index, const carom_circles* circles) {
  return guard([&] { given(index, "index").set_circles(view(circles, "circles")); });
}

carom_status carom_index_set_circle(carom_index* index, size_t slot, const carom_circle* circle) {
  return guard([&] { given(index, "index").set_circle(slot, read(circle, "circle")); });
}

carom_status carom_index_add_circle(carom_index* index, const carom_circle* circle,
                                    const carom_filter* filter, size_t* out) {
  return guard([&] {
    const size_t slot =
        given(index, "index").add_circle(read(circle, "circle"), read_filter(filter));
    if (out != nullptr) *out = slot;
  });
}

carom_status carom_index_remove_circle(carom_index* index, size_t slot) {
  return guard([&] { given(index, "index").remove_circle(slot); });
}

carom_status carom_index_circles(const carom_index* index, carom_circle* out, uint32_t* layers,
                                 uint32_t* masks, uint32_t* groups, size_t capacity,
                                 size_t* count) {
  return answer_shapes(out, layers, masks, groups, capacity, count,
                       [&] { return self(index).circles(); });
}

carom_status carom_index_walls(const carom_index* index, carom_wall* out, uint32_t* layers,
                               uint32_t* masks, uint32_t* groups, size_t capacity, size_t* count) {
  return answer_shapes(out, layers, masks, groups, capacity, count,
                       [&] { return self(index).walls(); });
}

carom_status carom_index_collisions(const carom_index* index, const carom_circle* circle,
                                    const carom_query_options* options, carom_target* out,
                                    size_t capacity, size_t* count) {
  const auto find = [&] {
    self(index).collisions(read(circle, "circle"), scratch<Target>(), query_options(options));
    return std::span(scratch<Target>());
  };
  return answer_list(out, capacity, count, find, target_to_c);
}

carom_status carom_index_nearest(const carom_index* index, const carom_circle* circle,
                                 const carom_query_options* options, carom_neighbour* out, size_t k,
                                 size_t* count) {
  const auto find = [&] {
    self(index).nearest(read(circle, "circle"), k, scratch<Neighbour>(), query_options(options));
    return std::span(scratch<Neighbour>());
  };
  return answer_list(out, k, count, find, neighbour_to_c);
}

carom_status carom_index_first_hit(const carom_index* index, const carom_circle* shot, double until,
                                   const carom_query_options* options, carom_cast_hit* out) {
  return answer(out, [&] {
    return cast_to_c(self(index).first_hit(read(shot, "shot"), until, query_options(options)));
  });
}

carom_status carom_index_all_hits(const carom_index* index, const carom_circle* shot, double until,
                                  const carom_query_options* options, carom_cast_hit* out,
                                  size_t capacity, size_t* count) {
  const auto find = [&] {
    self(index).all_hits(read(shot, "shot"), until, scratch<CastHit>(), query_options(options));
    return std::span(scratch<CastHit>());
  };
  return answer_list(out, capacity, count, find, cast_to_c);
}

carom_status carom_index_any_hit(const carom_index* index, const carom_circle* shot, double until,
                                 const carom_query_options* options, bool* out) {
  return answer(
      out, [&] { return self(index).any_hit(read(shot, "shot"), until, query_options(options)); });
}

carom_status carom_index_first_hits(const carom_index* index, const carom_circles* shots,
                                    double until, const carom_query_options* options,
                                    const carom_target* already_hit, size_t each,
                                    carom_cast_hit* out) {
  return guard([&] {
    const std::span room = given(out, given(shots, "shots").count, "out");
    if (!room.empty() && each > std::numeric_limits<std::size_t>::max() / room.size()) {
      reject("each", " is too large");
    }
    auto& hits = scratch<std::optional<CastHit>>();
    hits.resize(room.size());
    self(index).first_hits(view(shots, "shots"), until, hits, query_options(options),
                           targets(already_hit, each * room.size(), "already_hit"));
    std::transform(hits.begin(), hits.end(), room.begin(), cast_to_c);
  });
}

carom_status carom_index_describe(const carom_index* index, const carom_circle* shot,
                                  const carom_cast_hit* hit, const carom_pair_options* options,
                                  carom_hit* out) {
  return answer(out, [&] {
    return to_c(self(index).describe(read(shot, "shot"), read_hit(hit), pair_options(options)));
  });
}

carom_status carom_index_describe_cast(const carom_index* index, const carom_circle* shot,
                                       const carom_cast_hit* hit,
                                       const carom_query_options* options, carom_hit* out) {
  return answer(out, [&] {
    return to_c(
        self(index).describe_cast(read(shot, "shot"), read_hit(hit), query_options(options)));
  });
}

carom_status carom_index_first_curved_hit(const carom_index* index, const carom_trajectory* shot,
                                          double until, const carom_query_options* options,
                                          carom_cast_hit* out) {
  return answer(out, [&] {
    return cast_to_c(
        self(index).first_curved_hit(read(shot, "shot"), until, query_options(options)));
  });
}

carom_status carom_index_all_curved_hits(const carom_index* index, const carom_trajectory* shot,
                                         double until, const carom_query_options* options,
                                         carom_cast_hit* out, size_t capacity, size_t* count) {
  const auto find = [&] {
    self(index).all_curved_hits(read(shot, "shot"), until, scratch<CastHit>(),
                                query_options(options));
    return std::span(scratch<CastHit>());
  };
  return answer_list(out, capacity, count, find, cast_to_c);
}

carom_status carom_index_describe_curved_cast(const carom_index* index,
                                              const carom_trajectory* shot,
                                              const carom_cast_hit* hit,
                                              const carom_query_options* options, carom_hit* out) {
  return answer(out, [&] {
    return to_c(self(index).describe_curved_cast(read(shot, "shot"), read_hit(hit),
                                                 query_options(options)));
  });
}

carom_status carom_index_slide(const carom_index* index, const carom_circle* circle,
                               const carom_vec2* move, double skin,
                               const carom_query_options* options, carom_slide* out) {
  return answer(out, [&] {
    const Slide slide =
        self(index).slide(read(circle, "circle"), read(move, "move"), skin, query_options(options));
    carom_slide result{to_c(slide.position), slide.count, {}};
    static_assert(sizeof result.met == sizeof slide.met);
    for (std::size_t i = 0; i < slide.count; ++i) {
      result.met[i] = {target_to_c(slide.met[i].target), to_c(slide.met[i].normal)};
    }
    return result;
  });
}

carom_status carom_index_push_out(const carom_index* index, const carom_circle* circle,
                                  double within, const carom_query_options* options,
                                  carom_place* out) {
  return answer(out, [&] {
    const auto place = self(index).push_out(read(circle, "circle"), within, query_options(options));
    return carom_place{place.has_value(), to_c(place.value_or(Vec2{}))};
  });
}

carom_status carom_index_bounce(const carom_index* index, const carom_circle* shot, double until,
                                const carom_bounce_options* options, carom_bounce* end,
                                carom_bounce_hit* out, size_t capacity, size_t* count) {
  const auto fly = [&] {
    carom_bounce& result = given(end, "end");
    Bounce bounce = self(index).bounce(read(shot, "shot"), until, bounce_options(options));
    result = {to_c(bounce.circle), bounce.time, bounce.stopped};
    return std::move(bounce.met);
  };
  return answer_list(out, capacity, count, fly, bounce_hit_to_c);
}

carom_status carom_bounce_defaults(carom_bounce_options* out, size_t size) {
  return guard([&] { write_sized(bounce_defaults(), out, size); });
}

carom_status carom_query_defaults(carom_query_options* out, size_t size) {
  return guard([&] { write_sized(CAROM_QUERY_DEFAULTS, out, size); });
}
