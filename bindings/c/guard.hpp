// The boundary between C and C++. It checks the caller's pointers, and turns exceptions into status
// codes.
#pragma once

#include <carom/c/status.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>

#include "support/function_ref.hpp"

namespace carom::c {

/// Runs `work`, and turns whatever it throws into a status and this thread's message.
carom_status guard(FunctionRef<void()> work) noexcept;

/// Throws InvalidInput, with the texts joined.
[[noreturn]] void reject(std::string_view name, std::string_view cause);

/// What the pointer points to. A null pointer is bad input.
template <class T>
T& given(T* pointer, const char* name) {
  if (pointer == nullptr) reject(name, " is null");
  return *pointer;
}

template <class T>
std::span<T> given(T* first, std::size_t count, const char* name) {
  if (count == 0) return {};
  return {&given(first, name), count};
}

/// Stores what `work` returns.
template <class T, class Work>
carom_status answer(T* out, const Work& work) noexcept {
  return guard([&] {
    T& result = given(out, "out");
    result = work();
  });
}

/// Stores as much as fits of the list that `work` returns, and its whole length.
template <class T, class Work, class Convert>
carom_status answer_list(T* out, std::size_t capacity, std::size_t* count, const Work& work,
                         const Convert& convert) noexcept {
  return guard([&] {
    const std::span<T> room = given(out, capacity, "out");
    std::size_t& length = given(count, "count");
    const auto& list = work();
    std::transform(list.data(), list.data() + std::min(capacity, list.size()), room.begin(),
                   convert);
    length = list.size();
  });
}

}  // namespace carom::c
