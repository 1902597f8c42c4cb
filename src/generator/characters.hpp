#pragma once

#include "rhomb/sprite.hpp"

namespace rhomb::generator {

/// Walking figures for benchmarks and for trying out a map: 8 builds in 8 directions, each with 4
/// steps, so frame = (build * 8 + direction) * 4 + step. Like pre-rendered art, they are about 43
/// by 54 pixels, and with their edges and shadows over half of what shows is translucent.
Sprite walking_figures();

/// The pixel of each frame on which the figure stands.
constexpr Point figure_feet{22, 47};

}  // namespace rhomb::generator
