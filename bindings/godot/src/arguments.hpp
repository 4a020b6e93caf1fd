// The types of parameters. Reading one checks it, and an error names the argument and the element.
#pragma once

#include "extension.hpp"

namespace carom::godot {

/// A finite number.
struct Finite {
  double value = 0;
  operator double() const { return value; }
};

/// A finite number that is not negative.
struct Length : Finite {};

/// A handle or a solid's id, as one integer: 2^32 × generation + index. -1 names nothing.
struct Id {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  Id(std::uint32_t slot, std::uint32_t age) : index(slot), generation(age) {}
  Id(Handle handle) : Id(handle.index, handle.generation) {}
  Id(SolidId solid) : Id(solid.index, solid.generation) {}

  std::int64_t bits() const {
    return static_cast<std::int64_t>(std::uint64_t{generation} << 32 | index);
  }
  operator Handle() const { return {index, generation}; }
  operator SolidId() const { return {index, generation}; }
  operator Variant() const { return bits(); }
};

template <>
inline Variant failure<Id>() {
  return std::int64_t{-1};
}

/// Either one value for every element, or an array with a value for each.
template <class T>
struct Many {
  std::vector<T> values;
  bool is_array = false;
  std::string name;

  T operator[](std::size_t i) const { return values[is_array ? i : 0]; }

  void expect(std::size_t count) const {
    if (!is_array || values.size() == count) return;
    Argument{{}, name}.fail("has " + std::to_string(values.size()) + " elements, but needs " +
                            std::to_string(count));
  }
};

/// A number above 0, which may be infinite.
struct Mass {
  double value = 1;
};

class Options;

#define CAROM_READS(T) \
  template <>          \
  T read<T>(const Argument& argument)
CAROM_READS(Argument);
CAROM_READS(bool);
CAROM_READS(double);
CAROM_READS(std::uint32_t);
CAROM_READS(Finite);
CAROM_READS(Length);
CAROM_READS(Mass);
CAROM_READS(Id);
CAROM_READS(Vec2);
CAROM_READS(Box);
CAROM_READS(Start);
CAROM_READS(Boundary);
CAROM_READS(Target);
CAROM_READS(Options);
CAROM_READS(std::vector<std::byte>);
CAROM_READS(std::vector<Target>);
CAROM_READS(Many<Vec2>);
CAROM_READS(Many<Length>);
CAROM_READS(Many<Mass>);
CAROM_READS(Many<std::uint32_t>);
CAROM_READS(Many<Id>);
#undef CAROM_READS

/// A dictionary whose keys have been checked.
class Options {
 public:
  explicit Options(Argument entries)
      : entries_(std::move(entries)), empty_(entries_.value.size() == 0) {
    take("doubles", doubles_);
  }

  std::optional<Argument> find(const char* key) const;

  /// Leaves `field` as it is unless the key is there.
  template <class T>
  void take(const char* key, T& field) const {
    if (const auto argument = find(key)) field = read<T>(*argument);
  }

  template <class T>
  T get(const char* key, T fallback) const {
    take(key, fallback);
    return fallback;
  }

  template <class Filtered>
  void take_filter(Filtered& filter) const {
    take("layer", filter.layer);
    take("mask", filter.mask);
    take("group", filter.group);
  }

  bool doubles() const { return doubles_; }
  /// A result, as a Vector2 or as the doubles that were asked for.
  Variant vector(Vec2 value) const;
  Variant vectors(std::span<const Vec2> values) const;

 private:
  Argument entries_;
  bool empty_;
  bool doubles_ = false;
};

template <>
inline constexpr Type type_of<Finite> = type_of<double>;
template <>
inline constexpr Type type_of<Length> = type_of<double>;
template <>
inline constexpr Type type_of<std::uint32_t> = type_of<std::int64_t>;
template <>
inline constexpr Type type_of<Id> = type_of<std::int64_t>;
template <>
inline constexpr Type type_of<Options> = type_of<Dictionary>;
template <>
inline constexpr Type type_of<Target> = type_of<Dictionary>;

inline MovingCircle circle_at(Vec2 position, double radius, Vec2 velocity = {}) {
  return {position.x, position.y, radius, velocity.x, velocity.y};
}

inline Vector2 rounded(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

}  // namespace carom::godot
