#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace rhomb {

/// A stable sort by an integer key that is not negative. It has no branch to mispredict, and passes
/// over only those bytes in which the keys differ.
template <typename Item, typename KeyOf>
void radix_sort(std::vector<Item>& items, const KeyOf& key_of) {
  if (items.size() < 2) return;
  const auto least = key_of(*std::ranges::min_element(items, {}, key_of));
  std::uint64_t differing = 0;
  for (const Item& item : items) differing |= static_cast<std::uint64_t>(key_of(item) - least);
  std::vector<Item> other(items.size());
  for (int shift = 0; shift < 64; shift += 8) {
    if ((differing >> shift & 255) == 0) continue;
    const auto digit = [&](const Item& item) {
      return static_cast<std::uint8_t>(static_cast<std::uint64_t>(key_of(item) - least) >> shift);
    };
    std::array<std::uint32_t, 256> starts{};
    for (const Item& item : items) ++starts[digit(item)];
    std::uint32_t sum = 0;
    for (std::uint32_t& start : starts) sum += std::exchange(start, sum);
    for (const Item& item : items) other[starts[digit(item)]++] = item;
    items.swap(other);
  }
}

}  // namespace rhomb
