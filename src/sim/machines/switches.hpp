#pragma once

#include "sim/state.hpp"

// What movers do to machines: by switches, doors, keys and warps.
namespace rhomb::sim {

/// Lets the lines that were pressed spring back.
void release_lines(State& state);

/// A mover is up against a thing or in it, and was not before if `is_new`.
void touch(State& state, Mover& mover, ThingId id, bool is_new);

/// A mover has gone over a line, from this side.
void cross(State& state, Mover& mover, int side);

/// Works whatever is in front of a mover.
void use(State& state, Mover& mover);

/// One that finds its own way is held up by a sector. It works a switch for it, if one is at hand.
void push_on(State& state, Mover& mover, int room);

}  // namespace rhomb::sim
