#pragma once

#include "iso/stamps.hpp"

namespace rhomb::iso {

/// Fills the drops from a row of stepped ground to the next with the cliffs' faces.
void draw_cliffs(const Sight& sight, const DepthCanvas& canvas, const GroundRow& row);

}  // namespace rhomb::iso
