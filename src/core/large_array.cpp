#include "core/large_array.hpp"

#include <cstdlib>
#include <new>

#include <sys/mman.h>

namespace rhomb {

void* allocate_large(std::size_t bytes) {
  constexpr std::size_t huge_page = 2 << 20;
  const std::size_t alignment = bytes >= huge_page / 2 ? huge_page : 64;
  bytes = (bytes + alignment - 1) / alignment * alignment;
  void* memory = std::aligned_alloc(alignment, bytes);
  if (memory == nullptr) throw std::bad_alloc();
  if (alignment == huge_page) static_cast<void>(madvise(memory, bytes, MADV_HUGEPAGE));
  return memory;
}

}  // namespace rhomb
