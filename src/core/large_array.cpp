#include "core/large_array.hpp"

#include <cstdlib>
#include <new>

#include "platform/os/os.hpp"

namespace rhomb {
namespace {

/// Rounds a size up to the alignment that suits it, and returns that.
std::size_t align_size(std::size_t& bytes) {
  const std::size_t huge_page = os::huge_page_bytes();
  const std::size_t alignment = huge_page > 0 && bytes >= huge_page / 2 ? huge_page : 64;
  bytes = (bytes + alignment - 1) / alignment * alignment;
  return alignment;
}

void* advised(void* memory, std::size_t bytes) {
  if (memory == nullptr) throw std::bad_alloc();
  if (bytes >= os::huge_page_bytes()) os::ask_for_huge_pages(memory, bytes);
  return memory;
}

}  // namespace

void* allocate_large(std::size_t bytes) {
  const std::align_val_t alignment{align_size(bytes)};
  return advised(operator new(bytes, alignment), bytes);
}

void free_large(void* memory, std::size_t bytes) {
  operator delete (memory, std::align_val_t{align_size(bytes)});
}

std::shared_ptr<void> allocate_shared_large(std::size_t bytes, Fresh fresh) {
  const std::size_t alignment = align_size(bytes);
  std::size_t room = bytes + alignment;
  const std::shared_ptr<void> whole(
      fresh == Fresh::zeros ? std::calloc(room, 1) : std::malloc(room), std::free);
  void* start = whole.get();
  return {whole, advised(std::align(alignment, bytes, start, room), bytes)};
}

}  // namespace rhomb
