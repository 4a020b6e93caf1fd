// The public row-wise calls, `carom::batch`. They load both views a block at a time.
#include <carom/batch.hpp>
#include <cstring>

#include "exact/environment.hpp"
#include "input/checks.hpp"
#include "pair/answers.hpp"
#include "pair/in_place.hpp"
#include "pair/kernels.hpp"
#include "support/buffer.hpp"
#include "support/math.hpp"

namespace carom::batch {
namespace {

using input::Block;
using input::Fields;
using input::View;

/// Two views, taken row by row.
class Rows {
 public:
  Rows(const Circles& a, const Circles& b, Fields fields, const char* a_name = "a",
       const char* b_name = "b")
      : a_(a, fields, a_name), b_(b, fields, b_name), size_(a_.size == 1 ? b_.size : a_.size) {}

  /// Checks all the input, then calls `answer(a, b, out)` for each block of rows.
  template <class Result, class Answer>
  void each_block(std::span<Result> out, const Answer& answer) const {
    input::check_rows(a_, b_, out.size());
    exact::with_ieee_arithmetic([&] {
      check_values();
      Block a;
      Block b;
      for (std::size_t first = 0; first < size_; first += Block::capacity) {
        const std::size_t count = math::min(Block::capacity, size_ - first);
        load(a_, first, count, a);
        load(b_, first, count, b);
        answer(a, b, out.subspan(first, count));
      }
    });
  }

  /// For answers so quick that reading the input twice would show: it checks each block as it goes,
  /// and holds the times back until all are done. `answer(a, b, count, times)` may fill a block.
  /// `in_place(a, b, first, times)` is tried first on each whole block, and returns whether it did.
  template <class Result, class InPlace, class Answer, class Deliver>
  void each_time(std::span<Result> out, const InPlace& in_place, const Answer& answer,
                 const Deliver& deliver) const {
    input::check_rows(a_, b_, out.size());
    exact::with_ieee_arithmetic([&] {
      double few[Block::capacity];
      Buffer<double> many;
      double* times = size_ <= Block::capacity ? few : many.reserve(input::padded(size_));
      if (size_ == 0) check_values();
      Block a;
      Block b;
      for (std::size_t first = 0; first < size_; first += Block::capacity) {
        const std::size_t count = math::min(Block::capacity, size_ - first);
        if (count == Block::capacity && a_.size == b_.size &&
            in_place(a_, b_, first, times + first))
          continue;
        load(a_, first, count, a);
        load(b_, first, count, b);
        if (!is_valid(a, count, a_.fields) || !is_valid(b, count, b_.fields)) check_values();
        answer(a, b, count, times + first);
      }
      deliver(times, out);
    });
  }

  template <class Result, class Answer>
  void each_row(std::span<Result> out, const Answer& answer) const {
    const auto row = [&](const Block& block, std::size_t i) {
      return a_.fields == Fields::moving ? block.moving(i) : MovingCircle(block.still(i));
    };
    each_block(out, [&](const Block& a, const Block& b, std::span<Result> part) {
      for (std::size_t i = 0; i < part.size(); ++i) part[i] = answer(row(a, i), row(b, i));
    });
  }

 private:
  void check_values() const {
    input::check_values(a_);
    input::check_values(b_);
  }

  static void load(const View& view, std::size_t first, std::size_t count, Block& block) {
    static constexpr std::uint32_t only_slot[Block::capacity] = {};
    if (view.size > 1) {
      input::load_range(view, first, count, block);
    } else if (first == 0) {
      input::load_slots(view, only_slot, count, block);
    }
  }

  View a_;
  View b_;
  std::size_t size_;
};

}  // namespace

void collides(const Circles& a, const Circles& b, std::span<bool> out, PairOptions options) {
  input::check(options);
  const auto answer = [&](const Block& p, const Block& q, std::size_t count, double* times) {
    pair::collision_times(p, q, count, options.tolerance, times);
  };
  const auto never_in_place = [](const auto&...) { return false; };
  const auto deliver = [](const double* times, std::span<bool> to) {
    for (std::size_t i = 0; i < to.size(); ++i) to[i] = times[i] == 0;
  };
  Rows(a, b, Fields::still).each_time(out, never_in_place, answer, deliver);
}

void relation(const Circles& a, const Circles& b, std::span<Relation> out, PairOptions options) {
  input::check(options);
  Rows(a, b, Fields::still).each_row(out, [&](const Circle& p, const Circle& q) {
    return pair::relation(p, q, options.tolerance);
  });
}

void contact(const Circles& a, const Circles& b, std::span<Contact> out, PairOptions options) {
  input::check(options);
  Rows(a, b, Fields::still).each_row(out, [&](const Circle& p, const Circle& q) {
    return pair::contact(p, q, options.tolerance);
  });
}

void contains(const Circles& outer, const Circles& inner, std::span<bool> out,
              PairOptions options) {
  input::check(options);
  Rows(outer, inner, Fields::still, "outer", "inner")
      .each_row(out, [&](const Circle& p, const Circle& q) {
        return pair::contains(p, q, options.tolerance);
      });
}

void crossings(const Circles& a, const Circles& b, std::span<Crossings> out, PairOptions options) {
  input::check(options);
  Rows(a, b, Fields::still).each_row(out, [&](const Circle& p, const Circle& q) {
    return pair::crossings(p, q, options.tolerance);
  });
}

void contact_times(const Circles& a, const Circles& b, std::span<std::optional<Interval>> out,
                   PairOptions options) {
  input::check(options);
  Rows(a, b, Fields::moving).each_row(out, [&](const MovingCircle& p, const MovingCircle& q) {
    return pair::contact_times(p, q, options.tolerance);
  });
}

void first_hit(const Circles& a, const Circles& b, std::span<std::optional<Hit>> out, double until,
               HitOptions options) {
  input::check_until(until);
  input::check(options);
  Rows(a, b, Fields::moving).each_block(out, [&](const Block& p, const Block& q, auto part) {
    double times[Block::capacity];
    double exits[Block::capacity];
    pair::hit_times(p, q, part.size(), until, options, times);
    pair::exit_times(p, q, part.size(), options.tolerance, times, exits);
    for (std::size_t i = 0; i < part.size(); ++i) {
      part[i].reset();
      if (times[i] == forever) continue;
      part[i] = pair::hit_at(p.moving(i), q.moving(i), options.tolerance, times[i], exits[i]);
    }
  });
}

void first_hit_time(const Circles& a, const Circles& b, std::span<double> out, double until,
                    HitOptions options) {
  input::check_until(until);
  input::check(options);
  const auto answer = [&](const Block& p, const Block& q, std::size_t count, double* times) {
    pair::hit_times(p, q, count, until, options, times);
  };
  const auto in_place = [&](const View& p, const View& q, std::size_t first, double* times) {
    return pair::hit_times_in_place(p, q, first, until, options, times);
  };
  const auto deliver = [](const double* times, std::span<double> to) {
    if (!to.empty()) std::memcpy(to.data(), times, to.size_bytes());
  };
  Rows(a, b, Fields::moving).each_time(out, in_place, answer, deliver);
}

void closest_approach(const Circles& a, const Circles& b, std::span<Approach> out, double until,
                      PairOptions options) {
  input::check_until(until);
  input::check(options);
  Rows(a, b, Fields::moving).each_row(out, [&](const MovingCircle& p, const MovingCircle& q) {
    return pair::closest_approach(p, q, until, options.tolerance);
  });
}

}  // namespace carom::batch
