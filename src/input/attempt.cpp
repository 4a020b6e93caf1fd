// Catches for a caller that cannot: the library is always compiled with exceptions.
#include <carom/attempt.hpp>
#include <carom/search.hpp>
#include <carom/validate.hpp>
#include <new>
#include <stdexcept>

namespace carom {
namespace {

CallError call_error(CallError::Code code, const char* message) noexcept {
  try {
    return {code, message};
  } catch (const std::bad_alloc&) {
    return {code, {}};
  }
}

}  // namespace

std::optional<CallError> attempt(void (*work)(void*), void* context) {
  // Link-time optimisation would otherwise see that `work` was compiled not to throw, and drop the
  // handlers.
  void (*const volatile opaque)(void*) = work;
  try {
    opaque(context);
    return std::nullopt;
  } catch (const InvalidInput& error) {
    return call_error(CallError::Code::invalid_input, error.what());
  } catch (const TooManyPairs& error) {
    return call_error(CallError::Code::too_many_pairs, error.what());
  } catch (const std::bad_alloc&) {
    return call_error(CallError::Code::out_of_memory, "out of memory");
  } catch (const std::length_error&) {
    return call_error(CallError::Code::out_of_memory, "out of memory");
  }
}

}  // namespace carom
