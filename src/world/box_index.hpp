#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/numbers.hpp"
#include "rhomb/space.hpp"

namespace rhomb::world {

/// Finds numbered boxes by x and y. Each is listed in every bucket that it touches.
class BoxIndex {
 public:
  void add(std::uint32_t number, const Box& box);
  /// `box` is the one that it was added with.
  void remove(std::uint32_t number, const Box& box);
  void move(std::uint32_t number, const Box& from, const Box& to) {
    if (buckets_of(from) == buckets_of(to)) return;
    remove(number, from);
    add(number, to);
  }

  /// Calls `visit` once with each number whose box may meet `box`, in no useful order.
  template <typename Visit>
  void for_each_near(const Box& box, const Visit& visit) const {
    for (const std::uint32_t number : huge_) visit(number);
    const CellRange range = buckets_of(box);
    const auto visit_bucket = [&](Cell at, const std::vector<Entry>& entries) {
      for (const Entry& entry : entries) {
        // Of the buckets that it shares with the query, only the first counts.
        if ((entry.first_in_x || at.x == range.first.x) &&
            (entry.first_in_y || at.y == range.first.y)) {
          visit(entry.number);
        }
      }
    };
    if (count_in(range) > static_cast<std::int64_t>(buckets_.size())) {
      for (const auto& [at, entries] : buckets_) {
        if (range.contains(at)) visit_bucket(at, entries);
      }
      return;
    }
    for_each_cell(range, [&](Cell at) {
      if (const auto found = buckets_.find(at); found != buckets_.end())
        visit_bucket(at, found->second);
    });
  }

 private:
  static constexpr int bucket_bits = 2;
  static constexpr int most_buckets = 256;

  struct Entry {
    std::uint32_t number;
    bool first_in_x;
    bool first_in_y;
  };

  static CellRange buckets_of(const Box& box) {
    return {{box.low.x.floor() >> bucket_bits, box.low.y.floor() >> bucket_bits},
            {(box.high.x.floor() >> bucket_bits) + 1, (box.high.y.floor() >> bucket_bits) + 1}};
  }

  std::unordered_map<Cell, std::vector<Entry>, CellHash> buckets_;
  std::vector<std::uint32_t> huge_;
};

}  // namespace rhomb::world
