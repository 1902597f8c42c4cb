#pragma once

#include "sim/state.hpp"

namespace rhomb::sim {

/// Takes each mover through one tick, in the order of their slots.
void move_movers(State& state);

}  // namespace rhomb::sim
