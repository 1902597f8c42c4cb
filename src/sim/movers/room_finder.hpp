#pragma once

#include "sim/state.hpp"

namespace rhomb::sim {

/// A place for a mover at or around another, clear of the world and of other movers.
std::optional<Position> room_near(State& state, const Mover& mover, Position place);
/// Puts it there, if there is any.
void move_to_room(State& state, const Mover& mover);
/// The same if its middle is in a solid, as after a wall was built on it.
void dig_out(State& state, const Mover& mover);
/// Gives one that crouches its full height back, if there is room for that.
void stand_up(State& state, Mover& mover);

}  // namespace rhomb::sim
