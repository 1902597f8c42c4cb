#pragma once

#include "sim/state.hpp"

namespace rhomb::sim {

/// See `Simulation::is_free`.
bool is_free(State& state, Position place, Offset size, std::uint32_t ignored);

}  // namespace rhomb::sim
