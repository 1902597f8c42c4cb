#pragma once

#include <SDL.h>

#include "rhomb/input.hpp"

namespace rhomb {

/// Notes what an event says. A gamepad is opened when it is plugged in.
void take_event(const SDL_Event& event, Input& input);

}  // namespace rhomb
