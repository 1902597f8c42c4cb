#include "world/box_index.hpp"

#include <algorithm>

namespace rhomb::world {

void BoxIndex::add(std::uint32_t number, const Box& box) {
  const CellRange range = buckets_of(box);
  if (count_in(range) > most_buckets) return huge_.push_back(number);
  for_each_cell(range, [&](Cell at) {
    buckets_[at].push_back({number, at.x == range.first.x, at.y == range.first.y});
  });
}

void BoxIndex::remove(std::uint32_t number, const Box& box) {
  const CellRange range = buckets_of(box);
  if (count_in(range) > most_buckets) {
    std::erase(huge_, number);
    return;
  }
  for_each_cell(range, [&](Cell at) {
    std::vector<Entry>& entries = buckets_.at(at);
    *std::ranges::find(entries, number, &Entry::number) = entries.back();
    entries.pop_back();
    if (entries.empty()) buckets_.erase(at);
  });
}

}  // namespace rhomb::world
