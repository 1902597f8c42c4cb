#pragma once

#include "sim/paths/nav_graph.hpp"

namespace rhomb::sim {

/// How much more may be done for orders in this tick.
///
/// It counts steps of searches, and never time. Making a chunk is dear, but whether one is made
/// already depends on the past, and no load brings that back. So each is paid for once, whether it
/// is there or not, and the list of those is saved with the rest of play.
class Budget {
 public:
  Budget(Surveyed& surveyed, std::int64_t steps) : surveyed_(&surveyed), steps_(steps) {}

  [[nodiscard]] bool is_spent() const { return steps_ <= 0; }
  /// Whether a search was stopped for want of a chunk, since this was last asked.
  bool was_short() { return std::exchange(was_short_, false); }
  void spend(std::int64_t steps) { steps_ -= steps; }

  /// Makes a chunk, unless that has to wait for another tick.
  bool admits(NavGraph& graph, NavChunk& chunk) {
    if (!chunk.is_paid_for && !pay_for(graph, chunk)) return false;
    graph.made(chunk);
    return true;
  }

  /// The same with all that its exits depend on.
  bool admits_around(NavGraph& graph, NavChunk& chunk) {
    return chunk.is_paid_around || pay_around(graph, chunk);
  }

 private:
  bool pay_around(NavGraph& graph, NavChunk& chunk);
  bool pay_for(NavGraph& graph, NavChunk& chunk);

  Surveyed* surveyed_;
  std::int64_t steps_;
  std::int64_t nodes_ = 1280;
  bool was_short_ = false;
};

}  // namespace rhomb::sim
