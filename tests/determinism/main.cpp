// Runs the corpus on each instruction set at hand, and fails unless every hash is the pinned one.
// With `--write-cases FILE`, it instead writes the cases that the bindings replay.
#include "support/highway.hpp"
// After the settings.
#include <hwy/targets.h>

#include <carom/version.hpp>
#include <cinttypes>
#include <cstdio>
#include <string>
#include <string_view>

#include "determinism/corpus.hpp"

namespace {

namespace corpus = carom::corpus;

struct Part {
  const char* name;
  std::uint64_t (*run)();
  /// The other tests show that the answers are right. This shows only that they have not changed.
  std::uint64_t pinned;
};

constexpr std::uint64_t of_searches = 0x70A712F17D018DD6;
constexpr std::uint64_t of_periodic_boxes = 0;

constexpr Part parts[] = {
    {"pairs", corpus::pairs, 0x0EBB2428F50F33F5},
    {"walls", corpus::walls, 0xA303FF0C14B16903},
    {"searches", [] { return corpus::searches(1); }, of_searches},
#ifndef __EMSCRIPTEN__
    {"searches on two threads", [] { return corpus::searches(2); }, of_searches},
#endif
    {"queries", corpus::queries, 0xDF8B00971F47FD33},
    {"slides", corpus::slides, 0xD878B31A1D531DE8},
    {"solids", corpus::solids, 0x58A4553827DB58CF},
    {"curves", corpus::curves, 0xC08C258D90BF3842},
    {"crowds", corpus::crowds, 0x6A716BF4E2E89DA7},
    {"layouts", corpus::layouts, 0xEEBB468FF403E3F0},
    {"worlds", corpus::worlds, 0xA9A4C387CB9090B8},
    {"a resumed world", corpus::resumed, 0x171FB18DB9D8F0A4},
    {"worlds with forces", corpus::forces, 0xEC69E351DF3C2F6B},
    {"tracks", corpus::tracks, 0},
    {"periodic boxes", [] { return corpus::periodic_boxes(1); }, of_periodic_boxes},
#ifndef __EMSCRIPTEN__
    {"periodic boxes on two threads", [] { return corpus::periodic_boxes(2); }, of_periodic_boxes},
#endif
};

bool agrees() {
  const char* const instructions = carom::instruction_set().data();
  bool all = true;
  for (const Part& part : parts) {
    const std::uint64_t hash = part.run();
    if (hash == part.pinned) continue;
    all = false;
    std::printf("%s: %s gave 0x%016" PRIX64 ", not 0x%016" PRIX64 "\n", instructions, part.name,
                hash, part.pinned);
  }
  if (all) std::printf("%s: every hash agrees\n", instructions);
  return all;
}

bool write_cases(const char* path) {
  const std::string text = corpus::binding_cases();
  std::FILE* const file = std::fopen(path, "wb");
  if (file == nullptr) return false;
  const bool whole = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  return std::fclose(file) == 0 && whole;
}

}  // namespace

int main(int count, char** arguments) {
  if (count == 3 && std::string_view(arguments[1]) == "--write-cases") {
    if (write_cases(arguments[2])) return 0;
    std::perror(arguments[2]);
    return 1;
  }
  if (count > 1) {
    std::fputs("usage: carom_corpus [--write-cases FILE]\n", stderr);
    return 2;
  }
#ifdef HWY_COMPILE_ONLY_STATIC
  return agrees() ? 0 : 1;
#else
  int status = 0;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    if (!agrees()) status = 1;
  }
  return status;
#endif
}
