#pragma once

#include "rhomb/particles.hpp"

namespace rhomb::game {

enum class Preset { sparkle, sparks, fire, smoke, dust, splash, classic };

/// `classic` is for a screen, and the others for a world.
Spray spray_of(Preset preset);
/// The same look on a screen.
Spray on_screen(Preset preset);

}  // namespace rhomb::game
