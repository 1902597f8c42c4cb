#pragma once

#include "sim/state.hpp"

// How a mover finds its own way.
namespace rhomb::sim {

/// Gives it a path to its goal. False, with nothing changed, if there is none.
bool plan_way(State& state, Mover& mover, Position goal, Fixed within);

struct Wish {
  Offset step;
  Position target{};
};

/// What it wants of this tick. It may arrive, or give up.
Wish wish_of(State& state, Mover& mover);
/// It has come up to another, who may be where it wants to be. One who rests makes
/// way.
void meet(State& state, Mover& mover, Mover& other);

}  // namespace rhomb::sim
