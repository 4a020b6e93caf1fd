// What the walks share: tests of a vector of a node's children, from lane `i` on.
#if defined(CAROM_INDEX_NODE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_INDEX_NODE_INL
#undef CAROM_INDEX_NODE_INL
#else
#define CAROM_INDEX_NODE_INL
#endif

#include "index/scene.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using index::Node;
using index::Shortcuts;
using index::Strips;
using Floats = hn::CappedTag<float, Node::width>;
using Words = hn::RebindToUnsigned<Floats>;
using FloatLanes = hn::Vec<Floats>;
using Choice = hn::Mask<Floats>;

HWY_INLINE FloatLanes splat(float value) { return hn::Set(Floats(), value); }
HWY_INLINE FloatLanes lanes_at(const float* row, std::size_t i) {
  return hn::Load(Floats(), row + i);
}

/// Those of the chosen children that have a layer in the mask. An empty lane has none.
HWY_INLINE Choice within_mask(const Node& node, std::size_t i, std::uint32_t mask, Choice chosen) {
  const Words d;
  const auto masked = (hn::Load(d, node.layers + i) & hn::Set(d, mask)) == hn::Zero(d);
  return hn::AndNot(hn::RebindMask(Floats(), masked), chosen);
}

HWY_INLINE FloatLanes along_normals(const Strips& strips, std::size_t i, float x, float y) {
  return hn::MulAdd(lanes_at(strips.normal_x, i), splat(x),
                    lanes_at(strips.normal_y, i) * splat(y));
}

/// How far each strip's middle lies from the point, along its normal.
HWY_INLINE FloatLanes depth_to(const Strips& strips, std::size_t i, float x, float y) {
  return lanes_at(strips.height, i) - along_normals(strips, i, x, y);
}

/// The most that each side of an outline can be, and meet a query. None is NaN.
using Bounds = std::array<float, 4>;
using Sides = hn::CappedTag<float, 4>;

/// Those within the bounds, which `most(k)` gives as a vector from side k on.
template <class Most>
HWY_INLINE Shortcuts::Set shortcuts_within(const Shortcuts& shortcuts, const Most& most) {
  const Sides d;
  const hn::RebindToUnsigned<Sides> bits;
  std::uint32_t at[4];
  for (std::size_t k = 0; k < 4; k += hn::Lanes(d)) {
    const auto place =
        (most(k) - hn::LoadU(d, &shortcuts.least[k])) * hn::LoadU(d, &shortcuts.scale[k]);
    const auto column = hn::Min(hn::Max(place, hn::Zero(d)), hn::Set(d, Shortcuts::columns - 1));
    hn::StoreU(hn::BitCast(bits, column + hn::Set(d, Shortcuts::whole_floats)), bits, at + k);
  }
  const auto row = [&](std::size_t k) { return shortcuts.tables[k][at[k] & 0xFF]; };
  return (row(0) & row(1)) & (row(2) & row(3));
}

HWY_INLINE Shortcuts::Set shortcuts_within(const Shortcuts& shortcuts, const Bounds& most) {
  return shortcuts_within(shortcuts,
                          [&](std::size_t k) HWY_ATTR { return hn::LoadU(Sides(), &most[k]); });
}

/// For bounds that rise at these rates, or else stay, until a finite time.
HWY_INLINE Shortcuts::Set shortcuts_within(const Shortcuts& shortcuts, const Bounds& now,
                                           const Bounds& rates, float until) {
  const Sides d;
  return shortcuts_within(shortcuts, [&](std::size_t k) HWY_ATTR {
    return hn::MulAdd(hn::Max(hn::LoadU(d, &rates[k]), hn::Zero(d)), hn::Set(d, until),
                      hn::LoadU(d, &now[k]));
  });
}

/// Removes from the set all that lead to one node, and returns that.
HWY_INLINE std::uint32_t take_node(const Shortcuts& shortcuts, Shortcuts::Set& set) {
  const std::size_t bit = hwy::Num0BitsBelowLS1Bit_Nonzero64(set);
  set &= shortcuts.others[bit];
  return shortcuts.nodes[bit];
}

/// Appends the chosen children, and returns the new end. It may write a whole vector.
HWY_INLINE std::uint32_t* append_children(const Node& node, std::size_t i, Choice chosen,
                                          std::uint32_t* end) {
  const Words d;
  const auto lanes = hn::RebindMask(d, chosen);
  hn::StoreU(pack(d, hn::Load(d, node.child + i), lanes), d, end);
  return end + hn::CountTrue(d, lanes);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
