#pragma once

#include "world/world_state.hpp"

namespace rhomb::world {

/// The tile that gives the cliffs under a cell their look: of those that lie there, the topmost
/// that has a wall texture, or else the lowest. Null if there is none.
const TypeEntry* cliff_tile(const WorldState& world, Cell cell);

/// Layers of earth with a tinge of the ground, under a ragged lip of it. All count in pixels.
Color earth(Color ground, int column, int z, int under_lip);

}  // namespace rhomb::world
