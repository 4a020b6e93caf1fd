// The vector tests that all traversals share. Each takes a vector of a node's children, from lane
// `i`.
#if defined(CAROM_INDEX_NODE_TESTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAROM_INDEX_NODE_TESTS_INL
#undef CAROM_INDEX_NODE_TESTS_INL
#else
#define CAROM_INDEX_NODE_TESTS_INL
#endif

#include "index/bvh/bvh.hpp"
#include "support/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace carom::HWY_NAMESPACE {

using index::Node;
using index::Slabs;
using index::TopLevelIndex;
using Floats = hn::CappedTag<float, Node::width>;
using NodeWords = hn::RebindToUnsigned<Floats>;
using FloatLanes = hn::Vec<Floats>;
using LaneMask = hn::Mask<Floats>;

HWY_INLINE FloatLanes splat(float value) { return hn::Set(Floats(), value); }
HWY_INLINE FloatLanes lanes_at(const float* row, std::size_t i) {
  return hn::Load(Floats(), row + i);
}

/// Those of the chosen children that have a layer in the mask. An empty lane has none.
HWY_INLINE LaneMask within_mask(const Node& node, std::size_t i, std::uint32_t mask,
                                LaneMask chosen) {
  const NodeWords d;
  const auto masked = (hn::Load(d, node.layers + i) & hn::Set(d, mask)) == hn::Zero(d);
  return hn::AndNot(hn::RebindMask(Floats(), masked), chosen);
}

HWY_INLINE FloatLanes along_normals(const Slabs& slabs, std::size_t i, float x, float y) {
  return hn::MulAdd(lanes_at(slabs.normal_x, i), splat(x), lanes_at(slabs.normal_y, i) * splat(y));
}

/// How far each slab's middle lies from the point, along its normal.
HWY_INLINE FloatLanes depth_to(const Slabs& slabs, std::size_t i, float x, float y) {
  return lanes_at(slabs.height, i) - along_normals(slabs, i, x, y);
}

/// A query's box: an AABB overlaps it only if each side k is at most `Bounds[k]`. None is NaN.
using Bounds = std::array<float, 4>;
using Sides = hn::CappedTag<float, 4>;

/// The entries of the top-level index that may overlap a box. `most(k)` gives its `Bounds` as a
/// vector, from side k on.
template <class Most>
HWY_INLINE TopLevelIndex::Set entries_within(const TopLevelIndex& top_level, const Most& most) {
  const Sides d;
  const hn::RebindToUnsigned<Sides> bits;
  std::uint32_t at[4];
  for (std::size_t k = 0; k < 4; k += hn::Lanes(d)) {
    const auto side = most(k);
    const auto place =
        (side - hn::LoadU(d, &top_level.least[k])) * hn::LoadU(d, &top_level.scale[k]);
    const auto at_least = hn::IfThenElseZero(side > hn::LoadU(d, &top_level.distant[k]),
                                             hn::Set(d, TopLevelIndex::columns - 1));
    const auto column = hn::Max(hn::Min(place, hn::Set(d, TopLevelIndex::columns - 2)), at_least);
    hn::StoreU(hn::BitCast(bits, column + hn::Set(d, TopLevelIndex::whole_floats)), bits, at + k);
  }
  const auto row = [&](std::size_t k) { return top_level.tables[k][at[k] & 0xFF]; };
  return (row(0) & row(1)) & (row(2) & row(3));
}

HWY_INLINE TopLevelIndex::Set entries_within(const TopLevelIndex& top_level, const Bounds& most) {
  return entries_within(top_level,
                        [&](std::size_t k) HWY_ATTR { return hn::LoadU(Sides(), &most[k]); });
}

/// The same for the box that a moving one sweeps until a finite time.
HWY_INLINE TopLevelIndex::Set entries_within(const TopLevelIndex& top_level, const Bounds& now,
                                             const Bounds& rates, float until) {
  const Sides d;
  return entries_within(top_level, [&](std::size_t k) HWY_ATTR {
    return hn::MulAdd(hn::Max(hn::LoadU(d, &rates[k]), hn::Zero(d)), hn::Set(d, until),
                      hn::LoadU(d, &now[k]));
  });
}

/// Returns the node that the first entry leads to, and removes all entries for that node from the
/// set.
HWY_INLINE std::uint32_t take_node(const TopLevelIndex& top_level, TopLevelIndex::Set& set) {
  const std::size_t bit = hwy::Num0BitsBelowLS1Bit_Nonzero64(set);
  set &= top_level.others[bit];
  return top_level.nodes[bit];
}

/// Appends the chosen children, and returns the new end. It may write a whole vector.
HWY_INLINE std::uint32_t* append_children(const Node& node, std::size_t i, LaneMask chosen,
                                          std::uint32_t* end) {
  const NodeWords d;
  const auto lanes = hn::RebindMask(d, chosen);
  hn::StoreU(pack(d, hn::Load(d, node.child + i), lanes), d, end);
  return end + hn::CountTrue(d, lanes);
}

}  // namespace carom::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
