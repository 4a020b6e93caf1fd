// The library's version, and the instruction set that Highway chose.
#include <carom/version.hpp>

#include "support/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "version.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

namespace carom::HWY_NAMESPACE {

const char* target_name() {
  return HWY_TARGET <= HWY_AVX3 ? "AVX-512" : hwy::TargetName(HWY_TARGET);
}

}  // namespace carom::HWY_NAMESPACE

#if HWY_ONCE
namespace carom {

HWY_EXPORT(target_name);

std::string_view version() noexcept { return CAROM_VERSION; }

std::string_view instruction_set() noexcept { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace carom
#endif
