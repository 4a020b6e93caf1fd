// Each compiler's words for "always inline this function" and "never inline it".
#pragma once

#ifdef _MSC_VER
#define CAROM_ALWAYS_INLINE __forceinline
#define CAROM_NOINLINE __declspec(noinline)
#else
#define CAROM_ALWAYS_INLINE [[gnu::always_inline]] inline
#define CAROM_NOINLINE [[gnu::noinline]]
#endif
