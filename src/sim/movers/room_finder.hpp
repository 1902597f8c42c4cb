#pragma once

#include "sim/state.hpp"

namespace rhomb::sim {

/// A place for a mover at or around another, clear of the world and of other movers.
std::optional<Position> room_near(State& state, const Mover& mover, Position place);

}  // namespace rhomb::sim
