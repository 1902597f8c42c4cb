#pragma once

#include "sim/paths/way_graph.hpp"

namespace rhomb::sim {

/// Goes from region to region from both ends, so it takes no longer than the smaller side has them.
bool is_reachable(WayGraph& graph, NavPoint from, NavPoint to);

/// A*. The goal is reachable, and no step costs less than `least_cost` for each cell.
Path cheapest_way(WayGraph& graph, NavPoint from, NavPoint to, Fixed least_cost);

/// The next step to one goal from everywhere. It spreads only as far as it has been asked about.
class FlowField {
 public:
  FlowField(WayGraph& graph, NavPoint goal);

  /// The goal itself at the goal, and none where there is no way.
  std::optional<NavPoint> next(NavPoint from);

 private:
  struct Entry {
    std::int64_t spent = INT64_MAX;
    NavPoint next{};
    bool is_done = false;
    bool is_cut_off = false;
  };
  static constexpr int side_bits = 4;
  using Block = std::array<Entry, std::size_t{1} << 2 * side_bits>;

  Entry& entry(NavPoint place);

  WayGraph* graph_;
  NavPoint goal_;
  std::vector<std::unordered_map<Cell, Block, CellHash>> layers_;
  OpenList<NavPoint> open_;
};

}  // namespace rhomb::sim
