#pragma once

#include "sim/paths/plain_grid.hpp"
#include "sim/probe.hpp"

namespace rhomb::sim {

/// Leaves out each point that a body can go straight past, with a floor under its middle and over
/// nothing that costs more.
void smooth(const WorldState& world, Solids& solids, const PathOptions& options, unsigned keys,
            std::vector<Position>& points);
/// The same, and much quicker, on a grid whose square (0, 0) is `first`. The radius is a half at
/// most.
void smooth(const PlainGrid& grid, Cell first, Fixed radius, std::vector<Position>& points);

}  // namespace rhomb::sim
