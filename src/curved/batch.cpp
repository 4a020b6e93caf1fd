// The public row-wise calls for trajectories.
#include <carom/batch.hpp>
#include <cstring>
#include <utility>

#include "curved/hits.hpp"
#include "curved/kernel.hpp"
#include "exact/environment.hpp"
#include "input/checks.hpp"
#include "support/buffer.hpp"

namespace carom::batch {
namespace {

/// Two views of trajectories, taken row by row.
class CurvedRows {
 public:
  CurvedRows(const Trajectories& a, const Trajectories& b, std::size_t results, double until,
             HitOptions options)
      : a_(a, "a"), b_(b, "b"), size_(results), until_(until), options_(options) {
    input::check_until(until);
    input::check(options);
    input::check_rows(a_, b_, results);
  }

  [[nodiscard]] curved::Pairing operator[](std::size_t i) const {
    return {*row_of(a_, i), *row_of(b_, i), options_.tolerance};
  }

  /// It checks the input as it goes, so the times go to memory of its own.
  const double* times() {
    double* const all = size_ <= curved::RowBlock::capacity ? few_ : many_.reserve(size_);
    if (size_ == 0) check_values();
    curved::RowBlock block;
    for (std::size_t first = 0; first < size_; first += block.count) {
      block.count = math::min(curved::RowBlock::capacity, size_ - first);
      for (std::size_t i = 0; i < block.count; ++i) {
        block.a[i] = row_of(a_, first + i);
        block.b[i] = row_of(b_, first + i);
      }
      try_hit_times(block, until_, options_);
      for (std::size_t i = 0; i < block.count; ++i)
        all[first + i] = math::is_nan(block.times[i]) ? checked_time(first + i) : block.times[i];
    }
    return all;
  }

 private:
  static const Trajectory* row_of(const input::TrajectoryView& view, std::size_t i) {
    return view.shapes.data() + (view.size == 1 ? 0 : i);
  }

  void check_values() {
    if (std::exchange(is_checked_, true)) return;
    input::check_values(a_);
    input::check_values(b_);
  }

  double checked_time(std::size_t i) {
    const curved::Pairing row = (*this)[i];
    if (!input::is_plainly_valid(row.a) || !input::is_plainly_valid(row.b)) check_values();
    return curved::first_hit_time(row, until_, options_.start);
  }

  input::TrajectoryView a_;
  input::TrajectoryView b_;
  std::size_t size_;
  double until_;
  HitOptions options_;
  bool is_checked_ = false;
  double few_[curved::RowBlock::capacity];
  Buffer<double> many_;
};

}  // namespace

void first_curved_hit(const Trajectories& a, const Trajectories& b,
                      std::span<std::optional<Hit>> out, double until, HitOptions options) {
  CurvedRows rows(a, b, out.size(), until, options);
  exact::with_ieee_arithmetic([&] {
    const double* const times = rows.times();
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] =
          times[i] == forever ? std::nullopt : curved::first_hit(rows[i], until, options.start);
  });
}

void first_curved_hit_time(const Trajectories& a, const Trajectories& b, std::span<double> out,
                           double until, HitOptions options) {
  CurvedRows rows(a, b, out.size(), until, options);
  exact::with_ieee_arithmetic([&] {
    const double* const times = rows.times();
    if (!out.empty()) std::memcpy(out.data(), times, out.size_bytes());
  });
}

}  // namespace carom::batch
