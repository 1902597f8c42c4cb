#pragma once

#include "sim/paths/budget.hpp"

// Searches in a graph. One that has a budget spends from it, and finds nothing if that was short.
namespace rhomb::sim {

/// Never more than the cost from a point to a goal.
class Estimate {
 public:
  /// No step costs less than `least_cost` for each cell.
  Estimate(const NavGraph& graph, NavPoint goal, Fixed least_cost);

  std::int64_t operator()(Cell point) const {
    const std::int64_t direct = between(point, goal_);
    return !beyond_warps_
               ? direct
               : std::min(direct,
                          *beyond_warps_ +
                              between(point, {std::clamp(point.x, warps_.first.x, warps_.end.x),
                                              std::clamp(point.y, warps_.first.y, warps_.end.y)}));
  }

 private:
  [[nodiscard]] std::int64_t between(Cell from, Cell to) const {
    const std::int64_t x = std::abs(to.x - from.x);
    const std::int64_t y = std::abs(to.y - from.y);
    const std::int64_t length =
        has_hexagons_
            ? 4 * length_of(place_of(to) - place_of(from)).raw()
            : std::max(x, y) * straight_step + std::min(x, y) * (slanting_step - straight_step);
    return length * rate_ >> 8;
  }

  Cell goal_;
  std::int64_t rate_;
  bool has_hexagons_;
  CellRange warps_;                           // Around them all, in points.
  std::optional<std::int64_t> beyond_warps_;  // The least that is left after one.
};

/// A path, and where it is broken.
struct Trip {
  Path path;
  std::vector<std::size_t> landings{};  ///< The points that a warp leads to.
};

/// Someone who stands in the way.
struct Bystander {
  /// Whether a body at a place would touch them.
  [[nodiscard]] bool is_at(Position feet) const {
    return abs(feet.z - place.z) < 1 && length_of(flat(feet) - flat(place)) < reach;
  }

  Position place;
  Fixed reach;
};

/// Goes from region to region from both ends, so it ends soon if either is walled in.
bool is_reachable(NavGraph& graph, NavPoint from, NavPoint to, Budget* budget = nullptr);

/// A* from node to node. It gives up after `steps`, and leaves there what it did not take.
std::optional<Trip> cheapest_way(NavGraph& graph, NavPoint from, NavPoint to,
                                 const Estimate& estimate, std::int64_t& steps,
                                 std::span<const Bystander> bystanders = {});

/// A* from exit to exit. It gives where each leads, the first last. The goal is reachable.
std::optional<std::vector<Position>> find_route(NavGraph& graph, NavPoint from, NavPoint to,
                                                const Estimate& estimate, Budget& budget);

}  // namespace rhomb::sim
