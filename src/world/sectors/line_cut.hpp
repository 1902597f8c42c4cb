#pragma once

#include <span>
#include <vector>

#include "world/sectors/sectors.hpp"

namespace rhomb::world {

struct RoomLine {
  Spot from;
  Spot to;
  int right = -1;  ///< The side that is seen from its right, or -1 if there is nothing there.
  int left = -1;
};

/// Makes the convex pieces of the rooms that lines enclose, and the openings between them. Rooms
/// need not be closed, and lines may cross. Returns the lines that had to be left out in part.
std::vector<int> cut_by_lines(std::span<const RoomLine> lines, Sectors& sectors);

}  // namespace rhomb::world
