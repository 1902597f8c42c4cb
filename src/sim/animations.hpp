#pragma once

#include "sim/state.hpp"

namespace rhomb::sim {

/// Of whatever a thing is playing at a time.
world::Playhead playhead_of(const WorldState& world, std::uint32_t slot, std::int64_t milliseconds);

/// Reports the frames that actions have come to since that time, and ends the actions and the
/// flashes that are over.
void run_animations(State& state, std::int64_t since);

}  // namespace rhomb::sim
