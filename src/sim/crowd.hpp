#pragma once

#include <bit>
#include <utility>
#include <vector>

#include "sim/probe.hpp"

namespace rhomb::sim {

/// Finds movers by place. It is a hash of buckets of 2 by 2 squares, with a list for each.
class Crowd {
 public:
  struct Member {
    Stance stance;
    Fixed radius;
    Cell square{};  ///< Of its bucket.
    std::uint32_t next = no_slot;
    Fixed height;
    Flat last_step;
  };

  /// Forgets who is where, but not the members themselves.
  void clear(std::size_t slots) {
    members_.resize(slots);
    heads_.assign(std::bit_ceil(4 * slots + 1), no_slot);
    widest_ = 0;
  }
  Member& operator[](std::uint32_t slot) { return members_[slot]; }

  void add(std::uint32_t slot) {
    Member& member = members_[slot];
    member.square = bucket_of(member.stance);
    member.next = std::exchange(head_of(member.square), slot);
    widest_ = std::max(widest_, member.radius);
  }
  void move(std::uint32_t slot, const Stance& to) {
    Member& member = members_[slot];
    member.stance = to;
    if (member.square == bucket_of(to)) return;
    std::uint32_t* link = &head_of(member.square);
    while (*link != slot) link = &members_[*link].next;
    *link = member.next;
    add(slot);
  }

  /// Calls `visit` with the slot of each that may reach into the base of a box, in no useful order.
  template <typename Visit>
  void for_each_near(const Box& box, Fixed margin, const Visit& visit) {
    for_each_cell(blocks_of(squares_under(box, margin + widest_), 1), [&](Cell square) {
      for (std::uint32_t slot = head_of(square); slot != no_slot; slot = members_[slot].next) {
        if (members_[slot].square == square) visit(slot);
      }
    });
  }

 private:
  static Cell bucket_of(const Stance& stance) {
    return {stance.feet.x.floor() >> 1, stance.feet.y.floor() >> 1};
  }
  std::uint32_t& head_of(Cell square) { return heads_[CellHash()(square) & (heads_.size() - 1)]; }

  std::vector<Member> members_;
  std::vector<std::uint32_t> heads_{no_slot};
  Fixed widest_;
};

}  // namespace rhomb::sim
