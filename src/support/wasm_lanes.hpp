// Highway 1.0.3 has no double lanes for WebAssembly, and reads masks a lane at a time. These are
// the operations that Carom needs. A Highway that has double lanes is left as it is.
#pragma once

// WebAssembly has one target, so this includes nothing again. But it must come first.
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_WASM && !HWY_HAVE_FLOAT64
// NOLINTBEGIN(readability-identifier-naming)
namespace hwy::N_WASM {

using Two = Vec128<double>;
using TwoMask = Mask128<double>;

/// Clang 14 merges a load and a splat into one instruction, and then may move it past a store to
/// the same place. This keeps the two apart.
template <class T>
HWY_API T opaque(T value) {
  if (!__builtin_constant_p(value)) asm("" : "+r"(value));
  return value;
}

HWY_API Two Set(Full128<double> /*d*/, double value) { return {wasm_f64x2_splat(opaque(value))}; }
HWY_API Vec128<float> Set(Full128<float> /*d*/, float value) {
  return {wasm_f32x4_splat(opaque(value))};
}
HWY_API Vec128<int32_t> Set(Full128<int32_t> /*d*/, int32_t value) {
  return {wasm_i32x4_splat(opaque(value))};
}
HWY_API Vec128<uint32_t> Set(Full128<uint32_t> /*d*/, uint32_t value) {
  return {wasm_i32x4_splat(opaque(static_cast<int32_t>(value)))};
}

HWY_API double GetLane(Two v) { return wasm_f64x2_extract_lane(v.raw, 0); }

HWY_API Two operator+(Two a, Two b) { return {wasm_f64x2_add(a.raw, b.raw)}; }
HWY_API Two operator-(Two a, Two b) { return {wasm_f64x2_sub(a.raw, b.raw)}; }
HWY_API Two operator*(Two a, Two b) { return {wasm_f64x2_mul(a.raw, b.raw)}; }
HWY_API Two operator/(Two a, Two b) { return {wasm_f64x2_div(a.raw, b.raw)}; }
HWY_API Two Abs(Two v) { return {wasm_f64x2_abs(v.raw)}; }
HWY_API Two Sqrt(Two v) { return {wasm_f64x2_sqrt(v.raw)}; }

// As on x86, these give b if either is NaN.
HWY_API Two Min(Two a, Two b) { return {wasm_f64x2_pmin(b.raw, a.raw)}; }
HWY_API Two Max(Two a, Two b) { return {wasm_f64x2_pmax(b.raw, a.raw)}; }

HWY_API Two MulAdd(Two a, Two b, Two c) { return a * b + c; }
HWY_API Two MulSub(Two a, Two b, Two c) { return a * b - c; }
HWY_API Two NegMulAdd(Two a, Two b, Two c) { return c - a * b; }

HWY_API TwoMask operator==(Two a, Two b) { return {wasm_f64x2_eq(a.raw, b.raw)}; }
HWY_API TwoMask operator!=(Two a, Two b) { return {wasm_f64x2_ne(a.raw, b.raw)}; }
HWY_API TwoMask operator>(Two a, Two b) { return {wasm_f64x2_gt(a.raw, b.raw)}; }
HWY_API TwoMask operator<=(Two a, Two b) { return {wasm_f64x2_le(a.raw, b.raw)}; }
HWY_API TwoMask operator>=(Two a, Two b) { return {wasm_f64x2_ge(a.raw, b.raw)}; }

HWY_API Vec64<float> DemoteTo(Full64<float> /*d*/, Two v) {
  return {wasm_f32x4_demote_f64x2_zero(v.raw)};
}

HWY_API size_t StoreMaskBits(Full128<uint32_t> /*d*/, Mask128<uint32_t> mask, uint8_t* bits) {
  *bits = static_cast<uint8_t>(wasm_i32x4_bitmask(mask.raw));
  return 1;
}

HWY_API size_t StoreMaskBits(Full128<float> /*d*/, Mask128<float> mask, uint8_t* bits) {
  return StoreMaskBits(Full128<uint32_t>(), RebindMask(Full128<uint32_t>(), mask), bits);
}

HWY_API size_t StoreMaskBits(Full128<double> /*d*/, TwoMask mask, uint8_t* bits) {
  *bits = static_cast<uint8_t>(wasm_i64x2_bitmask(mask.raw));
  return 1;
}

/// Highway 1.0.3 looks up a byte at a time. `IndicesFromVec` and `TableLookupLanes` call these too.
HWY_API Vec128<uint8_t> TableLookupBytes(Vec128<uint8_t> bytes, Vec128<uint8_t> from) {
  return {wasm_i8x16_swizzle(bytes.raw, from.raw)};
}
HWY_API Vec128<int32_t> TableLookupBytes(Vec128<int32_t> bytes, Vec128<int32_t> from) {
  return {wasm_i8x16_swizzle(bytes.raw, from.raw)};
}
HWY_API Vec128<uint32_t> TableLookupBytes(Vec128<uint32_t> bytes, Vec128<uint32_t> from) {
  return {wasm_i8x16_swizzle(bytes.raw, from.raw)};
}

HWY_API bool AllFalse(Full128<uint32_t> /*d*/, Mask128<uint32_t> mask) {
  return !wasm_v128_any_true(mask.raw);
}

}  // namespace hwy::N_WASM
// NOLINTEND(readability-identifier-naming)
#endif
