// Errors as values, for a program that is built without exceptions.
#pragma once

#include <optional>
#include <string>

namespace carom {

/// What a call would have thrown.
struct CallError {
  enum class Code { invalid_input, too_many_pairs, out_of_memory };

  Code code = Code::invalid_input;
  /// Such as "skin is NaN". It is empty only if there was no memory left for it.
  std::string message;
};

/// Runs `work(context)`. If a call of Carom's fails in it, `work` is abandoned at that call, and
/// the error is returned. An exception of any other type passes through.
[[nodiscard]] std::optional<CallError> attempt(void (*work)(void*), void* context);

/// The same for a lambda: `attempt([&] { slide = index.slide(player, move, skin); })`.
///
/// Without exceptions, an abandoned function does not destroy its local variables, so declare what
/// owns memory or a lock outside it. It needs unwind tables: see docs/api.md.
template <class Work>
[[nodiscard]] std::optional<CallError> attempt(Work work) {
  return attempt([](void* context) { (*static_cast<Work*>(context))(); }, &work);
}

}  // namespace carom
