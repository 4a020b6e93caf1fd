// The methods for rollback that the classes share.
#pragma once

#include "arguments.hpp"

namespace carom::godot {

/// 64-bit FNV-1a.
inline std::uint64_t hash_bytes(std::span<const std::byte> bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const std::byte byte : bytes)
    hash = (hash ^ std::to_integer<unsigned>(byte)) * 0x100000001B3;
  return hash;
}

template <class T>
void add_duplicate(Class<T>& type) {
  type.method(
      "duplicate", {},
      "Returns a copy, which gives the same bits from then on. It is the quickest snapshot.",
      [](const T& self) { return Ref<T>(self); });
}

template <class T>
void add_snapshots(Class<T>& type) {
  add_duplicate(type);
  type.method("save", {}, "Returns the whole state, as the same bytes on every platform.",
              [](const T& self) { return self.save(); });
  type.method("load", {"bytes"},
              "Takes the state that [method save] wrote, and returns `true`. For damaged bytes it "
              "pushes an error, changes nothing and returns `false`.",
              [](T& self, const std::vector<std::byte>& bytes) {
                self = T::load(bytes);
                return true;
              });
  type.method(
      "hash", {},
      "Returns a hash of all that [method save] writes. Peers whose hashes differ are out of step.",
      [](const T& self) {
        if constexpr (requires { self.hash(); }) {
          return static_cast<std::int64_t>(self.hash());
        } else {
          return static_cast<std::int64_t>(hash_bytes(self.save()));
        }
      });
}

}  // namespace carom::godot
