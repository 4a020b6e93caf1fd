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

using indexing::Node;
using indexing::Strips;
#ifndef QL
#define QL Node::width
#endif
using Floats = hn::CappedTag<float, QL>;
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
