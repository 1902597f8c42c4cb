#pragma once

#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "core/large_array.hpp"
#include "sim/space/solid.hpp"

namespace rhomb::sim {

/// Finds movers by place, in a table of buckets of 2 by 2 squares that wraps round both ways.
class Crowd {
 public:
  struct Member {
    Position feet;
    Fixed radius;  ///< 0 for a slot that has no mover.
    Fixed height;
    Flat last_step;
    bool is_solid = true;  ///< Or it is never found.
    Cell bucket{};
    std::uint32_t lane = 0;  ///< In its bucket; or past the last, if it is in the list of the rest.
    std::uint32_t next = no_slot;
  };

  /// Forgets who is where.
  void clear(std::size_t slots) {
    members_.assign(slots, {});
    bits_ = std::clamp(static_cast<int>(std::bit_width(slots) + 1) / 2, 3, 9);
    buckets_.assign(std::size_t{1} << 2 * bits_, {});
    widest_ = 0;
  }
  Member& operator[](std::uint32_t slot) { return members_[slot]; }

  void add(std::uint32_t slot) {
    Member& member = members_[slot];
    member.bucket = bucket_of(member.feet);
    Bucket& bucket = bucket_at(member.bucket);
    member.lane =
        static_cast<std::uint32_t>(std::ranges::find(bucket.slots, no_slot) - bucket.slots.begin());
    if (member.lane == lanes) member.next = std::exchange(bucket.rest, slot);
    note(slot);
    widest_ = std::max(widest_, member.radius);
  }
  void move(std::uint32_t slot, Position to) {
    Member& member = members_[slot];
    member.feet = to;
    if (member.bucket == bucket_of(to)) return note(slot);
    Bucket& bucket = bucket_at(member.bucket);
    std::uint32_t* link = member.lane < lanes ? &bucket.slots[member.lane] : &bucket.rest;
    while (*link != slot) link = &members_[*link].next;
    *link = member.lane < lanes ? no_slot : member.next;
    add(slot);
  }

  /// Of the buckets that it will look into.
  void prefetch_around(std::uint32_t slot) {
    const Position feet = members_[slot].feet;
    const Cell first{(feet.x.floor() - 1) >> 1, (feet.y.floor() - 1) >> 1};
    for (const Cell step : {Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}})
      __builtin_prefetch(&bucket_at({first.x + step.x, first.y + step.y}));
  }

  /// Calls `visit` with the slot of each that may reach into the base of a box, in no useful order.
  template <typename Visit>
  void for_each_near(const Box& box, Fixed margin, const Visit& visit) {
    const Offset out{margin + widest_, margin + widest_};
    const Position low = box.low - out;
    const Position high = box.high + out;
    const std::uint32_t left = low_bits(low.x);
    const std::uint32_t top = low_bits(low.y);
    const std::uint32_t width = low_bits(high.x - low.x);
    const std::uint32_t height = low_bits(high.y - low.y);
    CellRange range = blocks_of(squares_under({low, high}), 1);
    range.end = {std::min(range.end.x, range.first.x + (1 << bits_)),
                 std::min(range.end.y, range.first.y + (1 << bits_))};
    std::array<std::uint32_t, 16 * lanes> found;
    std::size_t count = 0;
    const auto flush = [&] {
      for (const std::uint32_t slot : std::span(found).first(std::exchange(count, 0))) {
        if (is_within(slot, low, high)) visit(slot);
      }
    };
    for_each_cell(range, [&](Cell place) {
      // Whether one is near cannot be guessed, so this has no branch.
      const Bucket& bucket = bucket_at(place);
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        found[count] = bucket.slots[lane];
        count += static_cast<std::size_t>(static_cast<int>(bucket.slots[lane] != no_slot) &
                                          static_cast<int>(bucket.x[lane] - left <= width) &
                                          static_cast<int>(bucket.y[lane] - top <= height));
      }
      for (std::uint32_t slot = bucket.rest; slot != no_slot; slot = members_[slot].next) {
        if (is_within(slot, low, high)) visit(slot);
      }
      if (count + lanes > found.size()) flush();
    });
    flush();
  }

 private:
  static constexpr std::uint32_t lanes = 5;

  struct alignas(64) Bucket {
    std::array<std::uint32_t, lanes> x{};
    std::array<std::uint32_t, lanes> y{};
    std::array<std::uint32_t, lanes> slots{no_slot, no_slot, no_slot, no_slot, no_slot};
    std::uint32_t rest = no_slot;
  };

  static std::uint32_t low_bits(Fixed value) { return static_cast<std::uint32_t>(value.raw()); }
  static Cell bucket_of(Position feet) { return {feet.x.floor() >> 1, feet.y.floor() >> 1}; }
  Bucket& bucket_at(Cell place) {
    const int last = (1 << bits_) - 1;
    return buckets_[to_size((place.y & last) << bits_ | (place.x & last))];
  }
  [[nodiscard]] bool is_within(std::uint32_t slot, Position low, Position high) const {
    const Position feet = members_[slot].feet;
    return members_[slot].is_solid && low.x <= feet.x && feet.x <= high.x && low.y <= feet.y &&
           feet.y <= high.y;
  }
  void note(std::uint32_t slot) {
    const Member& member = members_[slot];
    if (member.lane == lanes) return;
    Bucket& bucket = bucket_at(member.bucket);
    bucket.slots[member.lane] = slot;
    bucket.x[member.lane] = low_bits(member.feet.x);
    bucket.y[member.lane] = low_bits(member.feet.y);
  }

  LargeVector<Member> members_;
  int bits_ = 0;
  LargeVector<Bucket> buckets_{1};
  Fixed widest_;
};

}  // namespace rhomb::sim
