#pragma once

#include "sim/state.hpp"

// How a mover finds its own way.
namespace rhomb::sim {

/// Gives it a path to its goal. False, with nothing changed, if there is none.
bool plan_way(State& state, Mover& mover, Position goal, Fixed within);

/// How far ahead of its own edge it looks for others.
constexpr Fixed look_ahead = 0.4;

struct Wish {
  Offset step;
  Position target{};
};

/// What it wants of this tick. It may arrive, or give up.
Wish wish_of(State& state, Mover& mover);
/// Turns a step aside from the nearest of these that is in its way.
Flat avoiding(State& state, const Mover& mover, const Wish& wish,
              std::span<const std::uint32_t> others);
/// It has come up against another, who may be where it wants to be. One who rests elsewhere makes
/// way.
void meet(State& state, Mover& mover, Mover& other);

}  // namespace rhomb::sim
