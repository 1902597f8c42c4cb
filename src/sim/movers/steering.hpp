#pragma once

#include "sim/state.hpp"

// How a mover follows its way.
namespace rhomb::sim {

/// One that has not got on for so long gives up, unless those whom it waits for have.
constexpr int patience = 20 * Simulation::ticks_per_second;

struct Wish {
  Offset step;
  Position target{};
};

/// What it wants of this tick. It may arrive, or give up.
Wish wish_of(State& state, Mover& mover);

}  // namespace rhomb::sim
