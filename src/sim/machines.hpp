#pragma once

#include "sim/state.hpp"

// Things that do something: doors, lifts, warps and keys.
namespace rhomb::sim {

/// Moves doors and lifts on by a tick.
void run_machines(State& state);
void start_door(State& state, ThingId door, bool open);
/// A mover is up against a thing or in it, and was not before if `is_new`.
void touch(State& state, Mover& mover, ThingId id, bool is_new);
/// Works whatever is in front of a mover.
void use(State& state, Mover& mover);
/// Sends a mover off, unless there is no room at the other end.
void warp(State& state, Mover& mover, const Warp& destination, ThingId by);

}  // namespace rhomb::sim
