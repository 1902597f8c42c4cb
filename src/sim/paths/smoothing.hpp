#pragma once

#include "sim/paths/plain_grid.hpp"
#include "sim/paths/searches.hpp"

namespace rhomb::sim {

/// Leaves out each point that a body can go straight past, with a floor under its middle, over
/// nothing that costs more, and into no warp and no bystander.
void smooth(const NavGraph& graph, std::vector<Position>& points,
            std::span<const Bystander> bystanders = {});

/// The same, and much quicker, on a grid whose square (0, 0) is `first`. The radius is a half at
/// most.
void smooth(const PlainGrid& grid, Cell first, Fixed radius, std::vector<Position>& points);

}  // namespace rhomb::sim
