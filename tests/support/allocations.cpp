#include "support/allocations.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <mutex>
#include <new>

namespace {

std::mutex guard;
carom::test::Allocations counts;
/// The calls from the first number up to the second fail.
std::size_t failing_from = 0;
std::size_t failing_end = 0;

struct Header {
  void* block;
  std::size_t size;
};

void* take(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
  const std::scoped_lock lock(guard);
  const std::size_t call = counts.calls++;
  if (failing_from <= call && call < failing_end) throw std::bad_alloc();
  alignment = std::max(alignment, sizeof(Header));
  auto* block = static_cast<char*>(std::malloc(size + 2 * alignment));
  if (block == nullptr) throw std::bad_alloc();
  char* memory = block + 2 * alignment - reinterpret_cast<std::uintptr_t>(block) % alignment;
  reinterpret_cast<Header*>(memory)[-1] = {block, size};
  counts.bytes += size;
  counts.peak_bytes = std::max(counts.peak_bytes, counts.bytes);
  return memory;
}

void give_back(void* memory) noexcept {
  if (memory == nullptr) return;
  const Header header = static_cast<Header*>(memory)[-1];
  std::free(header.block);
  const std::scoped_lock lock(guard);
  counts.bytes -= header.size;
}

}  // namespace

carom::test::Allocations carom::test::allocations() {
  const std::scoped_lock lock(guard);
  return counts;
}

void carom::test::reset_peak() {
  const std::scoped_lock lock(guard);
  counts.peak_bytes = counts.bytes;
}

carom::test::Shortage::Shortage(std::size_t spared, bool for_good)
    : first_(allocations().calls + spared) {
  const std::scoped_lock lock(guard);
  failing_from = first_;
  failing_end = for_good ? SIZE_MAX : first_ + 1;
}

carom::test::Shortage::~Shortage() {
  const std::scoped_lock lock(guard);
  failing_end = 0;
}

// NOLINTBEGIN(readability-named-parameter,readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size) { return take(size); }
void* operator new[](std::size_t size) { return take(size); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept try {
  return take(size);
} catch (const std::bad_alloc&) {
  return nullptr;
}
void* operator new(std::size_t size, std::align_val_t to) {
  return take(size, static_cast<std::size_t>(to));
}
void* operator new[](std::size_t size, std::align_val_t to) {
  return take(size, static_cast<std::size_t>(to));
}
void operator delete(void* memory) noexcept { give_back(memory); }
void operator delete[](void* memory) noexcept { give_back(memory); }
void operator delete(void* memory, std::size_t) noexcept { give_back(memory); }
void operator delete[](void* memory, std::size_t) noexcept { give_back(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { give_back(memory); }
void operator delete[](void* memory, std::align_val_t) noexcept { give_back(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { give_back(memory); }
void operator delete[](void* memory, std::size_t, std::align_val_t) noexcept { give_back(memory); }
// NOLINTEND(readability-named-parameter,readability-inconsistent-declaration-parameter-name)
