#pragma once

#include <list>

#include "sim/paths/jump_search.hpp"
#include "sim/paths/way_search.hpp"

namespace rhomb::sim {

/// Answers with the quickest search that the world allows. What it keeps between questions never
/// changes an answer.
class Pathfinder {
 public:
  struct Heading {
    Position place;
    bool is_last;
  };

  Pathfinder(const WorldState& world, Solids& solids)
      : world_(&world), solids_(&solids), revision_(world.collisions.revision()) {}

  std::optional<Path> find(Position from, Position to, const PathOptions& options,
                           unsigned keys = 0);
  /// None if there is no way.
  std::optional<Heading> flow(const Body& body, const Stance& from, Position goal);

 private:
  struct Flow {
    Position goal;
    std::uint64_t version;
    std::optional<FlowField> field;
  };
  struct Ways {
    WayGraph graph;
    std::list<Flow> flows{};
  };
  /// Of the whole world.
  struct Summary {
    bool is_plain = true;  ///< It is one floor of whole cells, which are blocked or cost 1.
    Fixed least_cost = 1;
  };

  void catch_up();
  [[nodiscard]] Summary summarise();
  [[nodiscard]] bool is_free(Cell square) const;
  Ways& ways_for(Body body, bool all_doors_open, unsigned keys, bool in_sectors);
  std::optional<Path> find_on_plain(Position from, Position to, Fixed within);
  std::optional<Path> find_in_graph(Position from, Position to, const PathOptions& options,
                                    unsigned keys);

  const WorldState* world_;
  Solids* solids_;
  std::uint64_t revision_;
  std::optional<Summary> summary_;
  std::optional<bool> has_solid_things_;
  CellRange squares_;
  std::optional<PlainGrid> plain_;
  JumpSearch jumps_;
  std::list<Ways> ways_;  // The last used first.
};

}  // namespace rhomb::sim
