// Highway compiles this once for each instruction set.
#include "crowd/passes.hpp"

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "crowd/passes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace carom::crowd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, Batch::width>;
using Floats = hn::Vec<Tag>;
constexpr std::size_t lanes = hn::MaxLanes(Tag());

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE void gather(const Shift* all, const std::uint32_t* slots, Floats& x, Floats& y) {
  x = hn::Set(Tag(), all[*slots].x);
  y = hn::Set(Tag(), all[*slots].y);
}

HWY_INLINE void scatter(Floats x, Floats y, Shift* all, const std::uint32_t* slots) {
  all[*slots] = {hn::GetLane(x), hn::GetLane(y)};
}
#else
// A shift is moved as one 64-bit piece, which is quicker than the gather instructions are.
// Shuffles work within 128 bits, so the pieces of slots 0 and 1 are followed by those of 4 and 5.
template <class D>
constexpr std::size_t upper_slot = hn::MaxLanes(D()) == 4 ? 1 : 4;

template <class D>
HWY_INLINE hn::Vec<D> load_pieces(D d, const Shift* all, const std::uint32_t* slots) {
  if constexpr (hn::MaxLanes(D()) == 2) {
    return hn::LoadU(d, reinterpret_cast<const float*>(all + *slots));
  } else {
    const hn::Half<D> half;
    return hn::Combine(d, load_pieces(half, all, slots + upper_slot<D>),
                       load_pieces(half, all, slots));
  }
}

template <class D>
HWY_INLINE void store_pieces(hn::Vec<D> pieces, D d, Shift* all, const std::uint32_t* slots) {
  if constexpr (hn::MaxLanes(D()) == 2) {
    hn::StoreU(pieces, d, reinterpret_cast<float*>(all + *slots));
  } else {
    const hn::Half<D> half;
    store_pieces(hn::LowerHalf(half, pieces), half, all, slots);
    store_pieces(hn::UpperHalf(half, pieces), half, all, slots + upper_slot<D>);
  }
}

HWY_INLINE void gather(const Shift* all, const std::uint32_t* slots, Floats& x, Floats& y) {
  const Tag d;
  const Floats low = load_pieces(d, all, slots);
  const Floats high = load_pieces(d, all, slots + 2);
  const Floats even = hn::InterleaveLower(d, low, high);
  const Floats odd = hn::InterleaveUpper(d, low, high);
  x = hn::InterleaveLower(d, even, odd);
  y = hn::InterleaveUpper(d, even, odd);
}

HWY_INLINE void scatter(Floats x, Floats y, Shift* all, const std::uint32_t* slots) {
  const Tag d;
  store_pieces(hn::InterleaveLower(d, x, y), d, all, slots);
  store_pieces(hn::InterleaveUpper(d, x, y), d, all, slots + 2);
}
#endif

}  // namespace

/// With no relaxation it applies the pushes as they are.
void crowd_pass(std::span<Batch> batches, Shift* shifts, float relaxation) {
  const Tag d;
  const Floats factor = hn::Set(d, relaxation);
  const bool relaxes = relaxation > 0;
  for (Batch& batch : batches) {
    for (std::size_t i = 0; i < Batch::width; i += lanes) {
      Floats ax, ay, bx, by;  // NOLINT(readability-isolate-declaration)
      gather(shifts, batch.a + i, ax, ay);
      gather(shifts, batch.b + i, bx, by);
      const Floats normal_x = hn::Load(d, batch.normal_x + i);
      const Floats normal_y = hn::Load(d, batch.normal_y + i);
      Floats change = hn::Load(d, batch.push + i);
      if (relaxes) {
        const Floats closed = (ax - bx) * normal_x + (ay - by) * normal_y;
        const Floats wanted = change + (closed - hn::Load(d, batch.room + i)) * factor;
        const Floats push = hn::IfThenElseZero(wanted > hn::Zero(d), wanted);
        hn::Store(push, d, batch.push + i);
        change = push - change;
      }
      const Floats of_a = change * hn::Load(d, batch.share_a + i);
      const Floats of_b = change * hn::Load(d, batch.share_b + i);
      scatter(ax - normal_x * of_a, ay - normal_y * of_a, shifts, batch.a + i);
      scatter(bx + normal_x * of_b, by + normal_y * of_b, shifts, batch.b + i);
    }
  }
}

}  // namespace carom::crowd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace carom::crowd {

HWY_EXPORT(crowd_pass);

void apply_pushes(std::span<Batch> batches, Shift* shifts) {
  HWY_DYNAMIC_DISPATCH(crowd_pass)(batches, shifts, 0);
}

void relax(std::span<Batch> batches, Shift* shifts, float relaxation) {
  HWY_DYNAMIC_DISPATCH(crowd_pass)(batches, shifts, relaxation);
}

}  // namespace carom::crowd
#endif
