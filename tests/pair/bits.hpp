// The answers of the pair calls as bits.
#pragma once

#include <array>
#include <carom/pair.hpp>
#include <cstdint>
#include <cstring>
#include <optional>

namespace carom::test {

/// An answer's fields without its padding. Unlike doubles, these tell +0 from −0.
using Bits = std::array<std::uint64_t, 8>;

inline std::uint64_t word(double x) {
  std::uint64_t result = 0;
  std::memcpy(&result, &x, sizeof result);
  return result;
}
inline std::uint64_t word(bool x) { return x ? 1 : 0; }
inline std::uint64_t word(int x) { return static_cast<std::uint64_t>(x); }
inline std::uint64_t word(Relation x) { return static_cast<std::uint64_t>(x); }

template <class... Fields>
Bits pack(Fields... fields) {
  return {word(fields)...};
}

inline Bits bits(bool x) { return pack(x); }
inline Bits bits(double x) { return pack(x); }
inline Bits bits(Relation x) { return pack(x); }
inline Bits bits(const Vec2& v) { return pack(v.x, v.y); }
inline Bits bits(const Interval& i) { return pack(i.enter, i.exit); }
inline Bits bits(const Approach& a) { return pack(a.time, a.gap, a.relation); }
inline Bits bits(const Contact& c) {
  return pack(c.relation, c.gap, c.point.x, c.point.y, c.normal.x, c.normal.y);
}
inline Bits bits(const Crossings& c) {
  return pack(c.count, c.everywhere, c.points[0].x, c.points[0].y, c.points[1].x, c.points[1].y);
}
inline Bits bits(const Hit& h) {
  return pack(h.time, h.exit, h.point.x, h.point.y, h.normal.x, h.normal.y, h.started_in_contact,
              h.approaching);
}

/// None is all ones, which begins with a NaN and so is no answer.
template <class Answer>
Bits bits(const std::optional<Answer>& answer) {
  Bits none;
  none.fill(~std::uint64_t{0});
  return answer ? bits(*answer) : none;
}

}  // namespace carom::test
