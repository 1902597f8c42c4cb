#pragma once

#include "sim/state.hpp"

// Doors, lifts, floors and ceilings. Each is one number that runs to a goal, and perhaps back.
namespace rhomb::sim {

/// Moves them on by a tick, and changes the lights that flicker.
void run_machines(State& state);

/// These are false if they change nothing. `by` is the mover that does it, if one does.
bool operate(State& state, ThingId machine, const Operation& operation, ThingId by = {});
bool operate(State& state, int room, const Operation& operation, ThingId by = {},
             const world::Wiring::Manner& manner = {});

/// How a door runs when it is sent to open or to close.
Run run_of_door(const Door& door, Offset size, bool opens);

/// Makes views show them `lag` of a tick behind.
void show_machines(State& state, Fixed lag);

}  // namespace rhomb::sim
