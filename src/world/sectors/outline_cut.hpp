#pragma once

#include <string>
#include <vector>

#include "world/sectors/sectors.hpp"

namespace rhomb::world {

/// The shape of a room that was given by its outlines.
struct RoomPlan {
  std::vector<std::vector<Spot>> outlines;
  int wall_material;
  Sector given;
  int outside_material;
  int roof_material;
  int water_material;
};

/// Makes the convex pieces, the sides and the openings anew. There is a plan for each room.
/// A shut room that has no neighbour is `pillar` high.
void cut_by_outlines(std::vector<RoomPlan> plans, Fixed pillar, Sectors& sectors);

/// Convex polygons that make up an outline, each with its inside on the right of its edges. A line
/// gives its stretches, of two points each.
std::vector<std::vector<Spot>> convex_parts_of(const Outline& outline);

std::vector<Spot> spots_of(const std::vector<Vec2>& points);

}  // namespace rhomb::world
