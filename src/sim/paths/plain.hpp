#pragma once

#include "sim/paths/jump_search.hpp"
#include "sim/space/probe.hpp"

namespace rhomb::sim {

/// The quick way to paths in a world that is *plain*: one floor of whole squares, each of which is
/// blocked or costs 1.
class Plain {
 public:
  explicit Plain(const WorldState& world)
      : world_(&world), revision_(world.collisions.revision()) {}

  void catch_up();
  /// Whether the world is plain to a body.
  bool suits(const Body& body);
  /// Of any cell of the world, plain or not.
  Fixed least_cost() { return summary().least_cost; }

  /// The middle of the square at which a path ends, if there is one.
  std::optional<Position> end_of(Position from, Position to, Fixed within);
  /// To such an end. It adds to `steps` those that it took.
  Path find(Position from, Position end, std::int64_t& steps);
  void smooth(Fixed radius, std::vector<Position>& points) const;

 private:
  struct Summary {
    bool is_plain = true;
    Fixed least_cost = 1;
  };

  const Summary& summary();
  [[nodiscard]] bool is_free(Cell square) const;
  [[nodiscard]] Position middle_of(Cell square) const;

  const WorldState* world_;
  std::uint64_t revision_;
  std::optional<Summary> summary_;
  std::optional<bool> has_solid_things_;
  CellRange squares_;
  std::optional<PlainGrid> grid_;
  JumpSearch jumps_;
};

}  // namespace rhomb::sim
