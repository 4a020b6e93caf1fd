// How a call fails. No exception leaves any function of the C API.
//
// A call that fails leaves its outputs as they were.
//
// A struct of options begins with its own size, so that a later version can add fields at its end.
// Pass NULL for all the defaults, or start from `carom_..._defaults(&options, sizeof options)`.
// That writes only the `size` bytes that it is given, so it is safe for a caller whose struct is
// older and smaller. A struct whose defaults are fixed also has a CAROM_..._DEFAULTS macro.
#ifndef CAROM_C_STATUS_H
#define CAROM_C_STATUS_H

#include <carom/c/export.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t carom_status;
enum {
  CAROM_OK = 0,
  CAROM_INVALID_INPUT = 1,
  CAROM_TOO_MANY_PAIRS = 2,
  CAROM_OUT_OF_MEMORY = 3,
  /// Any other failure, such as an exception from one of the caller's own callbacks.
  CAROM_FAILED = 4
};

/// Why this thread's last failed call failed: "circles[7].r is negative". The text lasts until the
/// thread's next failure, and is empty before its first.
CAROM_API const char* carom_error_message(void);

/// Such as "0.1.0".
CAROM_API const char* carom_version(void);

/// The vector instructions chosen for this processor, such as "AVX2".
CAROM_API const char* carom_instruction_set(void);

#ifdef __cplusplus
}
#endif

#endif
