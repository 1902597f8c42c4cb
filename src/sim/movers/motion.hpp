#pragma once

#include "sim/state.hpp"

namespace rhomb::sim {

/// Takes each mover through one tick, neighbours together, so that what is around them is in the
/// cache.
void move_movers(State& state);

}  // namespace rhomb::sim
