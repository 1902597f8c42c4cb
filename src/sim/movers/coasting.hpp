#pragma once

#include "sim/movers/steering.hpp"

// A walker in the open *coasts*: it repeats its last step for a few ticks without looking round. No
// two coast toward each other from nearer than they will go, and whoever steps into a coaster's way
// stops it.
namespace rhomb::sim {

/// The farthest that one coasts. Two together go less far than each looks ahead.
constexpr Fixed longest_coast = 0.16;

/// Call it after each step that was not coasted, with all who are within twice the longest coast.
/// `wish` is there if the mover has just walked on the ground as it wished.
void plan_coast(State& state, Mover& mover, const Wish* wish,
                std::span<const std::uint32_t> others);

/// Where a mover coasts to in this tick, if it does.
std::optional<Position> coast(State& state, Mover& mover);

}  // namespace rhomb::sim
