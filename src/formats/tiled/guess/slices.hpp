#pragma once

#include "world/world_state.hpp"

namespace rhomb::tiled {

/// Other engines need a building cut into upright slices, one for each cell along its front. This
/// finds those by their cut edges and by how the map puts them together, and gives each the
/// building's middle as its pivot, so that they stay one picture when the world turns.
void join_slices(WorldState& world);

}  // namespace rhomb::tiled
