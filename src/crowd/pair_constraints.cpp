#include "crowd/pair_constraints.hpp"

#include <algorithm>
#include <bit>

namespace carom::crowd {
namespace {

/// Circles on one spot have no normal. Each slot is given a point of a low-discrepancy sequence,
/// and they part as if they stood on those points, so that their normals agree with each other.
Point offset_on_one_spot(Pair pair) {
  const auto apart = [pair](std::uint32_t step) {
    return static_cast<double>(pair.b * step) - static_cast<double>(pair.a * step);
  };
  // 2^32 over the plastic number and over its square. Both are odd, so no two slots get one point.
  return {apart(0xC13FA9A9), apart(0x91E10DA5)};
}

}  // namespace

// Greedy edge colouring: each pair takes the first colour that neither of its circles has yet.
// Beyond the 64 that a word can track, it takes one above all that they have.
void PairConstraints::colour(std::size_t slots) {
  constexpr std::uint32_t tracked = 64;
  resize_with_slack(places_, pairs_.size());
  resize_with_slack(colours_used_, slots);
  resize_with_slack(next_colours_, slots);
  std::fill(colours_used_.begin(), colours_used_.end(), 0);
  std::fill(next_colours_.begin(), next_colours_.end(), tracked);
  cursors_.assign(tracked, 0);
  for (std::size_t i = 0; i < pairs_.size(); ++i) {
    const auto [a, b] = pairs_[i];
    const std::uint64_t used = colours_used_[a] | colours_used_[b];
    const std::uint64_t first_free = ~used & (used + 1);
    colours_used_[a] |= first_free;
    colours_used_[b] |= first_free;
    auto colour = static_cast<std::uint32_t>(std::countr_zero(first_free));
    if (first_free == 0) [[unlikely]] {
      colour = math::max(next_colours_[a], next_colours_[b]);
      next_colours_[a] = next_colours_[b] = colour + 1;
      if (colour == cursors_.size()) cursors_.push_back(0);
    }
    places_[i] = colour;
    ++cursors_[colour];
  }

  const auto batches_for = [](std::size_t count) {
    return (count + Batch::width - 1) / Batch::width;
  };
  std::size_t total = 0;
  for (const std::uint32_t count : cursors_) total += batches_for(count);
  batches_ = {memory_.reserve(total), total};
  Batch idle{};
  std::fill_n(idle.a, Batch::width, static_cast<std::uint32_t>(slots));
  std::fill_n(idle.b, Batch::width, static_cast<std::uint32_t>(slots));
  std::size_t end = 0;
  for (std::uint32_t& cursor : cursors_) {
    const std::size_t count = batches_for(cursor);
    cursor = static_cast<std::uint32_t>(end * Batch::width);
    end += count;
    if (count > 0) batches_[end - 1] = idle;
  }
  for (std::uint32_t& place : places_) place = cursors_[place]++;
}

void PairConstraints::build(const Bodies& bodies, std::span<const Pair> pairs,
                            const Snapshot& last) {
  pairs_ = pairs;
  colour(bodies.all.size());
  const double per_unit = bodies.per_unit;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const Body& a = bodies.all[pairs[i].a];
    const Body& b = bodies.all[pairs[i].b];
    Point offset = (b.centre * 0.5 - a.centre * 0.5) * (2 * per_unit);
    const double distance = std::sqrt(dot(offset, offset));
    double size = distance;
    if (!(distance > 0x1p-400)) [[unlikely]] {
      offset = offset_on_one_spot(pairs[i]);
      size = std::sqrt(dot(offset, offset));
    }
    const Point normal = offset * (1 / size);
    const double gap = distance - (a.radius * per_unit + b.radius * per_unit);
    const double limit = a.reach * per_unit + b.reach * per_unit;
    const double per_mass = 1 / math::max(a.inverse_mass + b.inverse_mass, math::least_normal);

    Batch& batch = batches_[places_[i] / Batch::width];
    const std::size_t lane = places_[i] % Batch::width;
    batch.a[lane] = pairs[i].a;
    batch.b[lane] = pairs[i].b;
    batch.normal_x[lane] = static_cast<float>(normal.x);
    batch.normal_y[lane] = static_cast<float>(normal.y);
    batch.shortfall[lane] =
        static_cast<float>(shortfall(gap, dot(a.move - b.move, normal) * per_unit, limit));
    batch.share_a[lane] = static_cast<float>(a.inverse_mass * per_mass);
    batch.share_b[lane] = static_cast<float>(b.inverse_mass * per_mass);
    batch.push[lane] = 0;
  }

  // Both lists are in the canonical order, so matching them is a merge.
  for (std::size_t i = 0, old = 0; i < pairs.size() && old < last.pushes.size();) {
    const std::uint64_t key = key_of(pairs[i].a, pairs[i].b);
    const std::uint64_t old_key = key_of(last.contacts[old].circle, last.contacts[old].other.index);
    batches_[places_[i] / Batch::width].push[places_[i] % Batch::width] =
        bodies.warm_start(last.pushes[old]) * static_cast<float>(key == old_key);
    i += static_cast<std::size_t>(key <= old_key);
    old += static_cast<std::size_t>(old_key <= key);
  }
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
