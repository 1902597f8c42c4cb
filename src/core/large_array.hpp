#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <vector>

namespace rhomb {

/// Memory for `free_large`, aligned for any vector. Where the system has huge pages it asks for
/// them: a frame has about a page for each row, and looking those up costs more than drawing a
/// small sprite.
void* allocate_large(std::size_t bytes);
void free_large(void* memory, std::size_t bytes);

/// What new memory holds. Its pages cost nothing until they are used, except that a browser pays
/// for zeros at once.
enum class Fresh : std::uint8_t { anything, zeros };

/// The same memory, which frees itself.
std::shared_ptr<void> allocate_shared_large(std::size_t bytes, Fresh fresh);

template <typename Value>
struct LargeAllocator {
  using value_type = Value;

  Value* allocate(std::size_t count) {
    return static_cast<Value*>(allocate_large(count * sizeof(Value)));
  }
  void deallocate(Value* memory, std::size_t count) { free_large(memory, count * sizeof(Value)); }
  friend bool operator==(LargeAllocator, LargeAllocator) = default;
};

/// For what is looked up at random.
template <typename Value>
using LargeVector = std::vector<Value, LargeAllocator<Value>>;

/// Plain values in such memory. It only grows, and then loses what it held.
template <typename Value, Fresh Holds = Fresh::anything>
class LargeArray {
 public:
  void reserve(std::size_t count) {
    if (count <= capacity_) return;
    memory_ = allocate_shared_large(count * sizeof(Value), Holds);
    capacity_ = count;
  }
  [[nodiscard]] Value* data() const { return static_cast<Value*>(memory_.get()); }

 private:
  std::shared_ptr<void> memory_;
  std::size_t capacity_ = 0;
};

}  // namespace rhomb
