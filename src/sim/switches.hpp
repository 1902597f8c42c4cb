#pragma once

#include "sim/state.hpp"

// The wiring of a level of sectors.
namespace rhomb::sim {

/// Moves floors and ceilings, and changes lights, by a tick.
void run_sectors(State& state);

/// Whether a step leaves an edge's piece over that edge.
bool crosses(const world::Convex::Edge& edge, Flat end, Flat from, Flat to);
void cross(State& state, Mover& mover, const world::Convex::Edge& edge);
/// One that finds its own way is held up by an edge.
void push_on(State& state, Mover& mover, const world::Convex::Edge& edge);
/// Works the first switch on the way to a place. False if there is none.
bool use_switch(State& state, Mover& mover, Flat to);

}  // namespace rhomb::sim
