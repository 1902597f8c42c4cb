#pragma once

#include "sim/state.hpp"

// Who goes first. Of two who are in each other's way, the one with less left to go does, and the
// other keeps a little apart from it, and out of its lane. So a crowd never wedges itself into a
// doorway. Whoever still holds up another takes on their rank, and so has room made for it in turn.
namespace rhomb::sim {

/// A mover has come up to another, who may be where it wants to be.
void meet(State& state, Mover& mover, Mover& other);

/// Another is in the way of its step.
void press(const Mover& mover, Mover& other);

/// Bends a step away from those around who go first. The probe has the mover's body.
Flat give_way(State& state, Mover& mover, Flat step, std::span<const std::uint32_t> others);

}  // namespace rhomb::sim
