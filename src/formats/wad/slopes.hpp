#pragma once

#include "formats/wad/plan.hpp"
#include "world/sectors/sectors.hpp"

namespace rhomb::wad {

/// The special of a line that tilts the sector on one side of it to meet the other.
constexpr int plane_align = 181;

/// Tilts the floors and ceilings of rooms as their planes, their corners and their lines say.
void add_slopes(const Plan& plan, const Warn& warn, std::vector<world::Room>& rooms);

}  // namespace rhomb::wad
