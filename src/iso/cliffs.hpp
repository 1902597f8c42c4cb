#pragma once

#include "iso/sight.hpp"
#include "pixel/ground.hpp"

namespace rhomb::iso {

/// Gives the cliffs of stepped ground their colours.
void color_cliffs(const Sight& sight, const GroundBlock& block, const DepthCanvas& canvas);

}  // namespace rhomb::iso
