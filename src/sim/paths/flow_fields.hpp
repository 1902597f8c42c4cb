#pragma once

#include <queue>

#include "sim/paths/budget.hpp"
#include "sim/paths/open_list.hpp"

// A flow field has two parts. Each spreads only as far as it is asked about, and answers as a new
// one would.
namespace rhomb::sim {

/// The cost to a goal from each node in the chunks around it. It is small, and so is simply made
/// again when the goal moves or one of those chunks is edited.
class NearField {
 public:
  NearField(NavGraph& graph, NavPoint goal);

  [[nodiscard]] Position goal() const { return goal_; }
  static bool covers(NavPoint goal, NavPoint place) {
    const Cell away = stepped(place.chunk->place, goal.chunk->place, -1);
    return std::max(std::abs(away.x), std::abs(away.y)) <= 1;
  }

  /// Whether no edit has undone it.
  bool is_current();
  /// The way down it for about so far, and what is left of it then. None if there is no way within
  /// its chunks.
  std::optional<Path> follow(NavPoint from, Fixed length);

 private:
  /// Null outside its chunks.
  std::int64_t* cost_at(NavPoint place);
  NavPoint next_to(NavChunk& chunk, NavChunk::Link link);

  NavGraph* graph_;
  Position goal_;
  Cell middle_;
  std::uint64_t revision_;
  std::array<std::vector<std::int64_t>, 9> costs_;
  OpenList<NavPoint> open_;
};

/// The cost to a region from each exit of each chunk. So it lasts while a goal moves about in that
/// region, and an edit undoes only the costs that rested on the edited chunks.
class FarField {
 public:
  FarField(NavGraph& graph, NavPoint goal);

  /// It names the region.
  [[nodiscard]] Position anchor() const { return anchor_; }
  static Position anchor_of(NavPoint goal);
  /// Mends it. False if it has to be made again.
  bool catch_up();
  /// Where each exit on the way leads, the first last.
  std::optional<std::vector<Position>> route_from(NavPoint from, Budget& budget);

 private:
  struct Entry {
    std::int64_t cost = INT64_MAX;
    bool is_done = false;
  };

  /// Its cost, its chunk's y and x, and its number. The order leaves no ties to the past.
  using Waiting = std::tuple<std::int64_t, int, int, std::uint32_t>;

  /// Or leads to it within its chunk.
  [[nodiscard]] bool is_goal(NavPoint place) const {
    return place.chunk->place == goal_chunk_ && to_goal_[place.index] != NavChunk::unreached;
  }

  /// The cost from a node, and the exit to take, by what is done so far.
  std::pair<std::int64_t, std::uint32_t> best_from(NavPoint place);
  void offer(NavChunk& chunk, std::uint32_t exit, std::int64_t cost);
  bool spread_from(NavChunk& chunk, std::optional<std::uint32_t> exit, Budget& budget);
  void mend(const std::vector<Cell>& places);

  NavGraph* graph_;
  Position anchor_;
  Cell goal_chunk_;
  std::vector<std::uint32_t> to_goal_;
  std::uint64_t revision_;
  bool has_begun_ = false;
  std::vector<Position> warp_ends_;
  std::unordered_map<Cell, std::vector<Entry>, CellHash> entries_;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> open_;
};

}  // namespace rhomb::sim
