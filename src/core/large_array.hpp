#pragma once

#include <cstddef>
#include <memory>

namespace rhomb {

/// Zeroed memory, aligned for any vector. Where the system has huge pages it asks for them: a frame
/// has about a page for each row, and looking those up costs more than drawing a small sprite.
std::shared_ptr<void> allocate_large(std::size_t bytes);

/// Plain values in such memory. It only grows, and then loses what it held.
template <typename Value>
class LargeArray {
 public:
  void reserve(std::size_t count) {
    if (count <= capacity_) return;
    memory_ = allocate_large(count * sizeof(Value));
    capacity_ = count;
  }
  [[nodiscard]] Value* data() const { return static_cast<Value*>(memory_.get()); }

 private:
  std::shared_ptr<void> memory_;
  std::size_t capacity_ = 0;
};

}  // namespace rhomb
