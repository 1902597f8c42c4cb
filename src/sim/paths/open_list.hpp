#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "rhomb/geometry.hpp"

namespace rhomb::sim {

/// The 8 directions. The first four are straight, and `d + 4` lies between `d` and the next.
constexpr std::array<Cell, 8> directions{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr Cell stepped(Cell from, Cell step, int times = 1) {
  return {from.x + step.x * times, from.y + step.y * times};
}

/// The length of the shortest way in 8 directions, with so many bits of fraction.
template <int Bits>
constexpr std::int64_t octile(Cell from, Cell to) {
  constexpr std::int64_t extra = 0x6A09E667F3BCC909 >> (64 - Bits);  // The root of 2, less 1.
  const std::int64_t x = std::abs(to.x - from.x);
  const std::int64_t y = std::abs(to.y - from.y);
  return (std::max(x, y) << Bits) + std::min(x, y) * extra;
}

/// Gives the item of the least rank first. Unlike the standard library's heap, it breaks ties in
/// the same way on every platform.
template <typename Item>
class OpenList {
 public:
  struct Entry {
    std::int64_t rank;
    Item item;
  };

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] std::int64_t least() const { return heap_.front().rank; }
  void clear() { heap_.clear(); }

  /// It goes before its equals.
  void push(std::int64_t rank, Item item) {
    heap_.emplace_back();
    rise(heap_.size() - 1, {rank, item});
  }

  /// The hole sinks to a leaf with no branch to guess, and the last entry rises from there.
  Entry pop() {
    const Entry first = heap_.front();
    const std::size_t count = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < count; child = 2 * hole + 1) {
      child += heap_[child + 1].rank < heap_[child].rank ? 1U : 0U;
      if (child == count) break;
      heap_[hole] = heap_[child];
      hole = child;
    }
    rise(hole, heap_.back());
    heap_.pop_back();
    return first;
  }

 private:
  void rise(std::size_t hole, Entry entry) {
    for (; hole > 0 && heap_[(hole - 1) / 2].rank >= entry.rank; hole = (hole - 1) / 2)
      heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = entry;
  }

  std::vector<Entry> heap_;
};

}  // namespace rhomb::sim
