#pragma once

#include "sim/state.hpp"

namespace rhomb::sim {

constexpr std::size_t most_world_particles = 1 << 17;

void burst(State& state, Position place, const Spray& spray, int count);
/// Emits and moves them by a tick.
void run_particles(State& state);

}  // namespace rhomb::sim
