// A hint for large arrays that are read out of order.
#pragma once

#include <cstddef>

namespace carom {

/// Asks the system to back the memory with huge pages, if it is large, and the system has them.
/// That spares most page faults and misses of the TLB. Call it before the memory is first written.
void advise_huge_pages(void* memory, std::size_t bytes);

}  // namespace carom
