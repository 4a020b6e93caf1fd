// Godot's Variant as a C++ value, and the C++ types that stand for what it can hold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gdextension/api.hpp"

namespace carom::godot {

// These have the layout of Godot's types in its usual, single-precision builds.
struct Vector2 {
  float x = 0;
  float y = 0;
};

struct Vector2i {
  std::int32_t x = 0;
  std::int32_t y = 0;
};

struct Rect2 {
  Vector2 position;
  Vector2 size;
};

struct Transform2D {
  Vector2 x;
  Vector2 y;
  Vector2 origin;
};

struct Color {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 0;
};

class Dictionary;
class Array;

using Type = GDExtensionVariantType;

/// Godot's type for a C++ type. NIL stands for any Variant.
template <class T>
inline constexpr Type type_of = GDEXTENSION_VARIANT_TYPE_NIL;

#define CAROM_TYPE(T, NAME) \
  template <>               \
  inline constexpr Type type_of<T> = GDEXTENSION_VARIANT_TYPE_##NAME
CAROM_TYPE(bool, BOOL);
CAROM_TYPE(std::int64_t, INT);
CAROM_TYPE(double, FLOAT);
CAROM_TYPE(std::string, STRING);
CAROM_TYPE(Vector2, VECTOR2);
CAROM_TYPE(Vector2i, VECTOR2I);
CAROM_TYPE(Rect2, RECT2);
CAROM_TYPE(Transform2D, TRANSFORM2D);
CAROM_TYPE(Dictionary, DICTIONARY);
CAROM_TYPE(Array, ARRAY);
CAROM_TYPE(std::vector<std::byte>, PACKED_BYTE_ARRAY);
CAROM_TYPE(std::vector<std::int32_t>, PACKED_INT32_ARRAY);
CAROM_TYPE(std::vector<std::int64_t>, PACKED_INT64_ARRAY);
CAROM_TYPE(std::vector<float>, PACKED_FLOAT32_ARRAY);
CAROM_TYPE(std::vector<double>, PACKED_FLOAT64_ARRAY);
CAROM_TYPE(std::vector<Vector2>, PACKED_VECTOR2_ARRAY);
CAROM_TYPE(std::vector<Color>, PACKED_COLOR_ARRAY);
#undef CAROM_TYPE

/// A String or a StringName of Godot's, each of which is one pointer.
class Text {
 public:
  explicit Text(std::string_view text, Type type = GDEXTENSION_VARIANT_TYPE_STRING_NAME);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;
  ~Text();

  void* native() const { return &data_; }

 private:
  mutable void* data_ = nullptr;
  Type type_;
};

std::string type_name(Type type);

class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) { api.variant_new_copy(this, &other); }
  Variant(Variant&& other) noexcept { std::swap(words_, other.words_); }
  Variant& operator=(Variant other) noexcept {
    std::swap(words_, other.words_);
    return *this;
  }
  ~Variant() { api.variant_destroy(this); }

  Variant(bool value) : Variant(from(type_of<bool>, &value)) {}
  Variant(std::int64_t value) : Variant(from(type_of<std::int64_t>, &value)) {}
  Variant(std::uint32_t value) : Variant(std::int64_t{value}) {}
  Variant(double value) : Variant(from(type_of<double>, &value)) {}
  Variant(Vector2 value) : Variant(from(type_of<Vector2>, &value)) {}
  Variant(const char* text);
  Variant(const std::string& text) : Variant(text.c_str()) {}

  template <class Enum>
  requires std::is_enum_v<Enum> Variant(Enum value) : Variant(static_cast<std::int64_t>(value)) {}

  /// A packed array.
  template <class T>
  Variant(const std::vector<T>& values)
      : Variant(packed(type_of<std::vector<T>>, values.data(), values.size(), sizeof(T))) {}

  /// Zero, empty or null.
  static Variant zero(Type type);
  /// A copy of a value that is in Godot's own layout.
  static Variant from(Type type, const void* value);

  Type type() const { return api.variant_get_type(this); }
  bool is_nil() const { return type() == GDEXTENSION_VARIANT_TYPE_NIL; }

  template <class T>
  bool is() const {
    return type() == type_of<T>;
  }

  /// The plain value inside. It throws if that has another type.
  template <class T>
  T as() const {
    return *static_cast<const T*>(contents(type_of<T>));
  }

  /// The elements of a packed array. They last as long as this value.
  template <class T>
  std::span<const T> elements() const {
    return {static_cast<const T*>(first_element(type_of<std::vector<T>>)), size()};
  }

  /// Null if it holds no object, or one that was freed.
  GDExtensionObjectPtr object() const;
  std::size_t size() const;
  std::string text() const;
  /// An element, an entry or a property. It is nil if there is none.
  Variant get(const Variant& key) const;
  Variant call(std::string_view method, std::initializer_list<Variant> arguments = {}) const;

 private:
  static Variant packed(Type type, const void* values, std::size_t count, std::size_t width);
  void* contents(Type expected) const;
  const void* first_element(Type expected) const;

  std::uint64_t words_[3] = {};  // All zeros is nil.
};

class Dictionary : public Variant {
 public:
  Dictionary(std::initializer_list<std::pair<const char*, Variant>> entries = {});
  void set(const char* key, const Variant& value);
};

class Array : public Variant {
 public:
  Array() : Variant(zero(type_of<Array>)) {}
  void append(const Variant& value) { call("append", {value}); }
};

/// The array of `convert(item)` for each item.
template <class Range, class Convert>
Array array_of(const Range& items, Convert convert) {
  Array array;
  for (const auto& item : items) array.append(convert(item));
  return array;
}

}  // namespace carom::godot
