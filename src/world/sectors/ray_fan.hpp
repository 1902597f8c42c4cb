#pragma once

#include <vector>

#include "world/sectors/sectors.hpp"

namespace rhomb::world {

/// Adds the sectors that can be seen along one direction, at any slope, to `found`. They may
/// repeat.
void cast_ray(const Sectors& sectors, int convex, Position eye, Vec2 direction,
              std::vector<SectorId>& found);

}  // namespace rhomb::world
