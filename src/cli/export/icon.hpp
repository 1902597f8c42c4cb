#pragma once

#include "rhomb/sprite.hpp"
#include "rhomb/surface.hpp"

namespace rhomb::cli {

/// A game's icon, fitted into a square. With no frames it is Rhomb's own, a cube.
Surface icon_picture(const Sprite& icon, int side);

}  // namespace rhomb::cli
