// Structs that begin with their size. The caller's may be older, and so shorter, than ours.
#pragma once

#include <cstddef>
#include <cstring>

#include "guard.hpp"

namespace carom::c {

/// The size that the caller gave, if it could be that of some version of the struct.
template <class Struct>
std::size_t checked_size(const Struct* sized, const char* name) {
  std::size_t size = 0;
  std::memcpy(&size, sized, sizeof size);
  // Every version ends on a whole word, so no size that passes cuts a field in two. Nor does one
  // end in padding, which a later version's field would read.
  if (size < sizeof size || size % alignof(Struct) != 0) {
    reject(name, ".size is not the size of the struct: start from its CAROM_..._DEFAULTS");
  }
  if (size > sizeof(Struct)) {
    reject(name, ".size is too large: is the header newer than the library?");
  }
  return size;
}

/// The caller's fields, and the defaults for those that it lacks.
template <class Struct>
Struct read_sized(const Struct* sized, Struct defaults, const char* name = "options") {
  if (sized != nullptr) std::memcpy(&defaults, sized, checked_size(sized, name));
  return defaults;
}

/// Writes those fields that the caller's struct has.
template <class Struct>
void write_sized(Struct value, Struct* out) {
  if (out == nullptr) reject("out", " is null");
  value.size = checked_size(out, "out");
  std::memcpy(out, &value, value.size);
}

}  // namespace carom::c
