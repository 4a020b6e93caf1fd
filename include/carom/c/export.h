// CAROM_API marks every function of the C API, so that a shared library exports it.
//
// CMake and pkg-config define CAROM_SHARED for the users of the shared library, and Carom's own
// build defines CAROM_BUILDING_SHARED while it compiles that library. The static library needs
// neither.
#ifndef CAROM_C_EXPORT_H
#define CAROM_C_EXPORT_H

#if !defined(CAROM_SHARED) && !defined(CAROM_BUILDING_SHARED)
#define CAROM_API
#elif !defined(_WIN32) && !defined(__CYGWIN__)
#define CAROM_API __attribute__((visibility("default")))
#elif defined(CAROM_BUILDING_SHARED)
#define CAROM_API __declspec(dllexport)
#else
#define CAROM_API __declspec(dllimport)
#endif

#endif
