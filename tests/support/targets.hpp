// Runs a test's body on every instruction set that both the build and this processor have.
#pragma once

#include "support/highway.hpp"
// After the settings.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cstdint>

namespace carom::test {

/// Makes the library dispatch to one Highway target, in all threads, for as long as it lives.
class ForcedTarget {
 public:
  explicit ForcedTarget(std::int64_t target) { hwy::SetSupportedTargetsForTest(target); }
  ForcedTarget(const ForcedTarget&) = delete;
  ForcedTarget& operator=(const ForcedTarget&) = delete;
  ~ForcedTarget() { hwy::SetSupportedTargetsForTest(0); }
};

/// Calls `body()` once on each target, the best first. A failure inside names the target.
template <class Body>
void for_each_target(const Body& body) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    const ForcedTarget forced(target);
    body();
  }
}

}  // namespace carom::test
