// Linux's transparent huge pages. Elsewhere the hint does nothing.
#include "support/huge_pages.hpp"

#ifdef __linux__
#include <sys/mman.h>

#include <memory>
#endif

namespace carom {

void advise_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__) && defined(MADV_HUGEPAGE)
  constexpr std::size_t page = std::size_t{2} << 20;
  if (bytes >= 8 * page && std::align(page, page, memory, bytes) != nullptr)
    madvise(memory, bytes / page * page, MADV_HUGEPAGE);
#endif
}

}  // namespace carom
