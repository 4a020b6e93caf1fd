// Software prefetching, for code that does not include Highway.
#pragma once

namespace carom {

/// Asks for a cache line that will soon be read.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
  // GCC drops a call to a function that does nothing but prefetch.
  asm volatile("");
#endif
}

}  // namespace carom
