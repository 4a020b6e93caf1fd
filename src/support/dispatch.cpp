// The few functions that Highway's headers expect of its library. With these, a program that uses
// Carom has no libhwy to link or to ship. support/highway.hpp renames their namespace.
#include "support/highway.hpp"
// After the settings.
#include <hwy/targets.h>

#include <atomic>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "support/x86_features.hpp"

// NOLINTBEGIN(readability-identifier-naming)
namespace hwy {
namespace {

constinit ChosenTarget chosen_target;
constinit std::atomic<std::int64_t> forced_targets{0};

}  // namespace

ChosenTarget& GetChosenTarget() { return chosen_target; }

std::int64_t SupportedTargets() {
  if (const std::int64_t forced = forced_targets; forced != 0) return forced;
  return HWY_STATIC_TARGET | carom::x86::targets(carom::x86::features());
}

void SetSupportedTargetsForTest(std::int64_t targets) {
  forced_targets = targets;
  chosen_target.DeInit();
}

// Highway's assertions call this, in unoptimised and sanitized builds.
// NOLINTNEXTLINE(modernize-avoid-variadic-functions): Highway declares it so
void Abort(const char* file, int line, const char* format, ...) {
  std::fprintf(stderr, "%s:%d: ", file, line);
  std::va_list arguments;
  va_start(arguments, format);
  std::vfprintf(stderr, format, arguments);
  va_end(arguments);
  std::fputc('\n', stderr);
  std::abort();
}

}  // namespace hwy
// NOLINTEND(readability-identifier-naming)
