#pragma once

#include <vector>

#include "world/sectors/outline_cut.hpp"

namespace rhomb::world {

/// Joins what was drawn to meet: corners that are within 1/32 of a cell of each other become one,
/// and an edge that passes so near a corner is led through it.
void weld(std::vector<RoomPlan>& plans);

}  // namespace rhomb::world
