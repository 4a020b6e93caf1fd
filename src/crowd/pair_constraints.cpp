#include "crowd/pair_constraints.hpp"

#include <algorithm>
#include <bit>

#include "support/prefetch.hpp"

namespace carom::crowd {
namespace {

/// Circles on one spot have no normal. Each slot is given a point of a low-discrepancy sequence,
/// and they part as if they stood on those points, so that their normals agree with each other.
Point offset_on_one_spot(Pair pair) {
  const auto apart = [pair](std::uint32_t step) {
    return static_cast<double>(pair.b * step) - static_cast<double>(pair.a * step);
  };
  // 2^32 over the plastic number and over its square. Both are odd, so no two slots get one point.
  // The scale makes the offset as short as it can be, with a square that is a normal float.
  return Point{apart(0xC13FA9A9), apart(0x91E10DA5)} * 0x1p-62;
}

/// The part of a push by which each of two circles gives way.
Shift shares_of(const Body& a, const Body& b) {
  if (a.inverse_mass == b.inverse_mass && a.inverse_mass > 0) return {0.5F, 0.5F};
  const double sum = math::max(a.inverse_mass + b.inverse_mass, math::least_subnormal);
  return to_shift(Point{a.inverse_mass, b.inverse_mass} / sum);
}

/// On entry each normal is the offset between the centres, and each room is the sum of the radii.
/// The roots and divisions wait until now, since here the compiler can do several at once.
void normalise(Batch& batch) {
  for (std::size_t lane = 0; lane < Batch::width; ++lane) {
    const Shift offset{batch.normal_x[lane], batch.normal_y[lane]};
    const float distance = ::sqrtf(dot(offset, offset));
    batch.normal_x[lane] = offset.x / distance;
    batch.normal_y[lane] = offset.y / distance;
    // To undo a shallow overlap at once would make a crowd jitter. What is deeper than a tenth of
    // the mean radius is undone at once all the same.
    const float touching = batch.room[lane];
    const float gap = distance - touching;
    const float gently = gap * 0.2F;
    batch.room[lane] = math::min(math::max(gap, gently), gap + touching * 0.05F);
  }
}

}  // namespace

// Greedy edge colouring: each pair takes the first colour that neither of its circles has yet.
// Beyond the 64 that a word can track, it takes one above all that they have.
void PairConstraints::colour(std::size_t slots) {
  constexpr std::uint32_t tracked = 64;
  resize_with_slack(places_, pairs_.size());
  assign_with_slack(colours_used_, slots, std::uint64_t{0});
  assign_with_slack(next_colours_, slots, tracked);
  std::uint32_t colours = tracked;
  std::uint32_t* const places = places_.data();
  std::uint64_t* const used = colours_used_.data();
  for (std::size_t i = 0, count = pairs_.size(); i < count; ++i) {
    const auto [a, b] = pairs_[i];
    const std::uint64_t of_a = used[a];
    const std::uint64_t of_b = used[b];
    const std::uint64_t first_free = ~(of_a | of_b) & ((of_a | of_b) + 1);
    used[a] = of_a | first_free;
    used[b] = of_b | first_free;
    auto colour = static_cast<std::uint32_t>(std::countr_zero(first_free));
    if (first_free == 0) [[unlikely]] {
      colour = math::max(next_colours_[a], next_colours_[b]);
      next_colours_[a] = next_colours_[b] = colour + 1;
      colours = math::max(colours, colour + 1);
    }
    places[i] = colour;
  }
  // Counting in the loop above would make each of its loads wait for the colour before.
  assign_with_slack(cursors_, colours, std::uint32_t{0});
  for (const std::uint32_t colour : places_) ++cursors_[colour];

  const auto batches_for = [](std::size_t count) {
    return (count + Batch::width - 1) / Batch::width;
  };
  std::size_t total = 0;
  for (const std::uint32_t count : cursors_) total += batches_for(count);
  batches_ = {memory_.reserve(total), total};
  Batch idle{};
  std::fill_n(idle.a, Batch::width, static_cast<std::uint32_t>(slots));
  std::fill_n(idle.b, Batch::width, static_cast<std::uint32_t>(slots));
  std::fill_n(idle.normal_x, Batch::width, 1.0F);
  std::size_t end = 0;
  for (std::uint32_t& cursor : cursors_) {
    const std::size_t count = batches_for(cursor);
    cursor = static_cast<std::uint32_t>(end * Batch::width);
    end += count;
    if (count > 0) batches_[end - 1] = idle;
  }
}

// The last step's contacts are in the canonical order too, so this is a merge.
void PairConstraints::find_warm_starts(const Bodies& bodies, const Snapshot& last) {
  assign_with_slack(warm_starts_, pairs_.size(), 0.0F);
  const Pair* pair = pairs_.data();
  const Pair* const end = pair + pairs_.size();
  for (std::size_t old = 0, count = last.pushes.size(); old < count; ++old) {
    const std::uint64_t key = key_of(last.contacts[old].circle, last.contacts[old].other.index);
    while (pair != end && key_of(pair->a, pair->b) < key) ++pair;
    if (pair != end && key_of(pair->a, pair->b) == key)
      warm_starts_[pair++ - pairs_.data()] = bodies.warm_start(last.pushes[old]);
  }
}

void PairConstraints::build(const Bodies& bodies, std::span<const Pair> pairs,
                            const Snapshot& last) {
  pairs_ = pairs;
  colour(bodies.all.size());
  find_warm_starts(bodies, last);
  assign_with_slack(pressures_, bodies.all.size(), 0.0F);
  const double per_unit = bodies.per_unit;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    // A large crowd does not fit in the cache, and its second circles come in no order.
    prefetch(&bodies.all[pairs[math::min(i + 12, pairs.size() - 1)].b]);
    const Pair pair = pairs[i];
    const Body& a = bodies.all[pair.a];
    const Body& b = bodies.all[pair.b];
    Point offset = bodies.offset(pair.a, pair.b);
    if (dot(offset, offset) < 0x1p-100) offset = offset_on_one_spot(pair);
    const Shift shares = shares_of(a, b);
    const float push = warm_starts_[i];
    pressures_[pair.a] += push * shares.x;
    pressures_[pair.b] += push * shares.y;

    const std::uint32_t place = cursors_[places_[i]]++;
    places_[i] = place;
    Batch& batch = batches_[place / Batch::width];
    const std::size_t lane = place % Batch::width;
    batch.a[lane] = pair.a;
    batch.b[lane] = pair.b;
    batch.normal_x[lane] = static_cast<float>(offset.x);
    batch.normal_y[lane] = static_cast<float>(offset.y);
    batch.room[lane] = static_cast<float>(a.radius * per_unit + b.radius * per_unit);
    batch.share_a[lane] = shares.x;
    batch.share_b[lane] = shares.y;
    batch.push[lane] = push;
  }
  for (Batch& batch : batches_) normalise(batch);
}

void PairConstraints::record(Snapshot& next) const {
  resize_with_slack(next.contacts, pairs_.size());
  resize_with_slack(next.pushes, pairs_.size());
  std::size_t count = 0;
  for (std::size_t i = 0; i < pairs_.size(); ++i) {
    const float push = batches_[places_[i] / Batch::width].push[places_[i] % Batch::width];
    next.contacts[count] = {pairs_[i].a, {Kind::circle, pairs_[i].b}};
    next.pushes[count] = math::min(push, Snapshot::greatest_push);
    count += static_cast<std::size_t>(push > 0);
  }
  next.contacts.resize(count);
  next.pushes.resize(count);
}

}  // namespace carom::crowd
