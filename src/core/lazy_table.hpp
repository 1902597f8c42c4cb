#pragma once

#include <atomic>
#include <memory>
#include <vector>

namespace rhomb {

/// Numbered values, each made when it is first asked for. Any number of threads may ask at once.
template <typename Value>
class LazyTable {
 public:
  explicit LazyTable(std::size_t count = 0) : slots_(count) {}
  LazyTable(const LazyTable&) = delete;
  LazyTable& operator=(const LazyTable&) = delete;
  ~LazyTable() {
    for (const std::atomic<const Value*>& slot : slots_)
      delete slot.load(std::memory_order_relaxed);
  }

  /// No thread may be asking.
  void grow(std::size_t count) {
    std::vector<std::atomic<const Value*>> slots(count);
    for (std::size_t i = 0; i < slots_.size(); ++i) slots[i] = slots_[i].load();
    slots_.swap(slots);
  }

  /// `make` gives a `unique_ptr`. Of threads that make one value at once, the first wins.
  template <typename Make>
  const Value& get(std::size_t index, const Make& make) {
    const Value* ready = slots_[index].load(std::memory_order_acquire);
    if (ready != nullptr) [[likely]]
      return *ready;
    std::unique_ptr<const Value> made = make();
    return slots_[index].compare_exchange_strong(ready, made.get()) ? *made.release() : *ready;
  }

 private:
  std::vector<std::atomic<const Value*>> slots_;
};

}  // namespace rhomb
