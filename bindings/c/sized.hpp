// Reads and writes the structs that begin with their own size. The caller may have been compiled
// against an older header, so its struct may be shorter than ours.
#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>

#include "guard.hpp"

namespace carom::c {

/// Returns `size` if some version of the struct could have that size, and otherwise throws.
template <class Struct>
std::size_t checked_size(std::size_t size, const char* name) {
  // Every version's size is a multiple of its alignment, so no size that passes cuts a field in
  // two. No version ends in padding, which a later version would read as a field.
  if (size < sizeof size || size % alignof(Struct) != 0) {
    reject(name, ".size is not the size of the struct: start from its defaults");
  }
  if (size > sizeof(Struct)) {
    reject(name, ".size is too large: is the header newer than the library?");
  }
  return size;
}

/// Reads the first field without assuming that the rest of the struct exists.
inline std::size_t size_field(const void* sized) {
  std::size_t size = 0;
  std::memcpy(&size, sized, sizeof size);
  return size;
}

/// The caller's fields, and the defaults for those that it lacks.
template <class Struct>
Struct read_sized(const Struct* sized, Struct defaults, const char* name = "options") {
  if (sized != nullptr)
    std::memcpy(&defaults, sized, checked_size<Struct>(size_field(sized), name));
  return defaults;
}

/// Writes those fields that a caller's struct of this size has, and nothing beyond them.
template <class Struct>
void write_sized(Struct value, Struct* out, std::size_t size) {
  if (out == nullptr) reject("out", " is null");
  value.size = checked_size<Struct>(size, "out");
  std::memcpy(out, &value, size);
}

/// The same, where the caller has set `out->size`.
template <class Struct>
void write_sized(const Struct& value, Struct* out) {
  write_sized(value, out, out == nullptr ? 0 : size_field(out));
}

/// The distance between the elements of the caller's array, which is the size of its first.
template <class Struct>
std::size_t stride_of(const Struct* first, const char* name, const char* name_of_first) {
  if (first == nullptr) reject(name, " is null");
  return checked_size<Struct>(size_field(first), name_of_first);
}

template <class Struct>
Struct* element(Struct* first, std::size_t i, std::size_t stride) {
  using Byte = std::conditional_t<std::is_const_v<Struct>, const std::byte, std::byte>;
  return reinterpret_cast<Struct*>(reinterpret_cast<Byte*>(first) + i * stride);
}

}  // namespace carom::c
