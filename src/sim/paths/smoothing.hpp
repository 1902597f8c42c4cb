#pragma once

#include "sim/probe.hpp"

namespace rhomb::sim {

/// Leaves out each point that a body can go straight past, with a floor under its middle and over
/// nothing that costs more.
void smooth(const WorldState& world, Solids& solids, const PathOptions& options,
            std::vector<Position>& points);

}  // namespace rhomb::sim
