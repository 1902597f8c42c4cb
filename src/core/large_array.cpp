#include "core/large_array.hpp"

#include <cstdlib>
#include <new>

#include <sys/mman.h>

namespace rhomb {
namespace {

constexpr std::size_t huge_page = 2 << 20;

/// Rounds a size up to the alignment that suits it, and returns that.
std::size_t align_size(std::size_t& bytes) {
  const std::size_t alignment = bytes >= huge_page / 2 ? huge_page : 64;
  bytes = (bytes + alignment - 1) / alignment * alignment;
  return alignment;
}

void* advised(void* memory, std::size_t bytes) {
  if (memory == nullptr) throw std::bad_alloc();
  if (bytes >= huge_page) static_cast<void>(madvise(memory, bytes, MADV_HUGEPAGE));
  return memory;
}

}  // namespace

void* allocate_large(std::size_t bytes) {
  const std::size_t alignment = align_size(bytes);
  return advised(std::aligned_alloc(alignment, bytes), bytes);
}

std::shared_ptr<void> allocate_zeros(std::size_t bytes) {
  const std::size_t alignment = align_size(bytes);
  std::size_t room = bytes + alignment;
  const std::shared_ptr<void> whole(std::calloc(room, 1), std::free);
  void* start = whole.get();
  return {whole, advised(std::align(alignment, bytes, start, room), bytes)};
}

}  // namespace rhomb
