// Software prefetching, for code that does not include Highway.
#pragma once

#ifdef _M_X64
#include <xmmintrin.h>
#endif

namespace carom {

/// Asks for a cache line that will soon be read.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) && !defined(__wasm__)
  __builtin_prefetch(address);
  // GCC drops a call to a function that does nothing but prefetch.
  asm volatile("");
#elif defined(_M_X64)
  _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

}  // namespace carom
