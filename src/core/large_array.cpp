#include "core/large_array.hpp"

#include <cstdlib>
#include <cstring>
#include <new>

#include <sys/mman.h>

namespace rhomb {

std::shared_ptr<void> allocate_large(std::size_t bytes) {
  constexpr std::size_t huge_page = 2 << 20;
  const std::size_t alignment = bytes >= huge_page ? huge_page : 64;
  bytes = (bytes + alignment - 1) / alignment * alignment;
  std::shared_ptr<void> memory(std::aligned_alloc(alignment, bytes), std::free);
  if (!memory) throw std::bad_alloc();
  if (alignment == huge_page) static_cast<void>(madvise(memory.get(), bytes, MADV_HUGEPAGE));
  std::memset(memory.get(), 0, bytes);
  return memory;
}

}  // namespace rhomb
