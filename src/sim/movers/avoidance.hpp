#pragma once

#include "sim/movers/steering.hpp"

namespace rhomb::sim {

/// How far ahead of its own edge a mover looks for others.
constexpr Fixed look_ahead = 0.4;

/// Turns a step until none of these is in its way. A mover keeps to the side that it first chose
/// until its way is clear, and so gets round a whole knot of others. The probe has its body.
Flat avoiding(State& state, Mover& mover, const Wish& wish, std::span<const std::uint32_t> others);

}  // namespace rhomb::sim
