// The proofs assume IEEE arithmetic with subnormals, which many games and every program linked with
// -ffast-math turn off. Each entry point turns it on for the length of the call.
#pragma once

#include "support/function_ref.hpp"
#include "support/math.hpp"

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#define CAROM_HAS_MXCSR 1
#endif

namespace carom::exact {

#ifdef CAROM_HAS_MXCSR
/// Subnormals kept, rounding to nearest, no traps. The low six bits are flags, not settings.
inline constexpr unsigned standard_mxcsr = 0x1F80;

inline bool environment_is_standard() { return (_mm_getcsr() & ~0x3FU) == standard_mxcsr; }
#else
inline bool environment_is_standard() {
  volatile double least = math::least_subnormal;
  return least + least > 0;
}
#endif

void run_in_standard_environment(FunctionRef<void()> work);

/// Returns `work()`, as IEEE arithmetic computes it, and leaves the caller's settings as they were.
template <class Work>
auto with_ieee_arithmetic(const Work& work) {
  using Result = decltype(work());
  if (environment_is_standard()) [[likely]] {
    return work();
  }
  if constexpr (std::is_void_v<Result>) {
    run_in_standard_environment(work);
  } else {
    Result result{};
    run_in_standard_environment([&] { result = work(); });
    return result;
  }
}

}  // namespace carom::exact
