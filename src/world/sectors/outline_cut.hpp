#pragma once

#include <string>
#include <vector>

#include "world/sectors/sectors.hpp"

namespace rhomb::world {

/// The shape of a room that was given by its outlines.
struct RoomPlan {
  std::vector<std::vector<Spot>> outlines;
  int wall_material;
  std::string name;
};

/// Makes the convex pieces, the sides and the openings anew. There is a plan for each room.
void cut_by_outlines(std::vector<RoomPlan> plans, Sectors& sectors);

}  // namespace rhomb::world
