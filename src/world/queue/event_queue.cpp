#include "world/queue/event_queue.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "support/math.hpp"

namespace carom::world {
namespace {

/// With fewer discs than this, the heap alone is quicker.
constexpr std::size_t fewest_to_sample = 64;

constexpr auto is_later = [](const Calendar::Item& a, const Calendar::Item& b) {
  return b.slot < a.slot;
};

}  // namespace

void Calendar::make_room_for(std::size_t discs) {
  appointments_.resize(discs);
  times_.resize(discs, forever);
}

void Calendar::add_late(const Item& item) {
  if (late_.size() > 16 + times_.size() / 4) {
    horizon_ = nothing;
    late_.clear();
    next_ = agenda_.size();
    return;
  }
  late_.push_back(item);
  std::push_heap(late_.begin(), late_.end(), is_later);
}

void Calendar::drop_late() {
  std::pop_heap(late_.begin(), late_.end(), is_later);
  late_.pop_back();
}

/// It is some disc's time, or `everything`, so planning always makes headway.
double Calendar::sampled_horizon() {
  if (times_.size() < fewest_to_sample) return everything;
  std::array<double, 4> least{everything, everything, everything, everything};
  const std::size_t draws = times_.size() < 1024 ? 16 : 64;
  for (std::size_t draw = 0; draw < draws; ++draw) {
    dice_ = dice_ * 6364136223846793005 + 1442695040888963407;
    double time = times_[static_cast<std::size_t>((dice_ >> 32) * times_.size() >> 32)];
    for (double& each : least) time = math::max(time, std::exchange(each, math::min(each, time)));
  }
  return least.back();
}

void Calendar::plan() {
  horizon_ = sampled_horizon();
  chosen_.clear();
  for (std::size_t first = 0; first < times_.size(); first += 64) {
    std::uint64_t soon = 0;
    for (std::size_t i = math::min(times_.size(), first + 64); i-- > first;) {
      soon = 2 * soon + static_cast<std::uint64_t>(times_[i] <= horizon_);
    }
    for (; soon != 0; soon &= soon - 1) {
      chosen_.push_back(static_cast<std::uint32_t>(first + std::countr_zero(soon)));
      prefetch(&appointments_[chosen_.back()]);
    }
  }
  next_ = 0;
  fill_agenda();
}

/// Deals the chosen into even spans of time, which leaves little for an insertion sort to do.
void Calendar::fill_agenda() {
  const std::size_t count = chosen_.size();
  agenda_.resize(count);
  double earliest = everything;
  double latest = 0;
  for (const std::uint32_t disc : chosen_) {
    earliest = math::min(earliest, times_[disc]);
    latest = math::max(latest, times_[disc]);
  }
  const double spans_per_unit =
      static_cast<double>(2 * count) / math::max(latest - earliest, 0x1p-900);
  const auto span_of = [&](std::uint32_t disc) {
    return static_cast<std::uint32_t>((times_[disc] - earliest) * spans_per_unit);
  };
  starts_.assign(2 * count + 1, 0);
  for (const std::uint32_t disc : chosen_) ++starts_[span_of(disc)];
  std::uint32_t fullest = 0;
  for (std::uint32_t sum = 0; std::uint32_t & start : starts_) {
    fullest = math::max(fullest, start);
    sum += std::exchange(start, sum);
  }
  for (const std::uint32_t disc : chosen_) {
    agenda_[starts_[span_of(disc)]++] = {appointments_[disc].slot, disc};
  }

  if (fullest > 32) {
    std::sort(agenda_.rbegin(), agenda_.rend(), is_later);
    return;
  }
  for (std::size_t i = 1; i < count; ++i) {
    for (std::size_t at = i; at > 0 && is_later(agenda_[at - 1], agenda_[at]); --at) {
      std::swap(agenda_[at - 1], agenda_[at]);
    }
  }
}

}  // namespace carom::world
