#include "harness/machine.hpp"

#include "support/highway.hpp"
// After the settings.
#include <fmt/format.h>
#include <hwy/targets.h>

#include <carom/version.hpp>
#include <cstdint>
#include <fstream>
#include <stdexcept>
#include <thread>

namespace carom::bench {
namespace {

std::string processor() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
  }
  return "an unnamed processor";
}

std::string compiler() {
#ifdef __clang__
  return fmt::format("Clang {}.{}", __clang_major__, __clang_minor__);
#else
  return fmt::format("GCC {}.{}", __GNUC__, __GNUC_MINOR__);
#endif
}

/// Limits the instruction sets that Highway may use. 0 allows all that the processor has. Highway
/// picks one at the next call, which may be slow, so that call is made here and not in a timing.
std::string_view allow_targets(std::int64_t targets) {
  hwy::SetSupportedTargetsForTest(targets);
  return instruction_set();
}

}  // namespace

std::string describe_machine() {
  return fmt::format("{} ({} logical cores), with {} and Carom {} on {}", processor(),
                     std::thread::hardware_concurrency(), compiler(), version(), instruction_set());
}

bool has_avx2() {
  static const bool has = (hwy::SupportedTargets() & HWY_AVX2) != 0;
  return has;
}

ForcedAvx2::ForcedAvx2() {
  if (allow_targets(HWY_AVX2) != "AVX2") throw std::runtime_error("this build has no AVX2 code");
}

ForcedAvx2::~ForcedAvx2() { allow_targets(0); }

}  // namespace carom::bench
