#pragma once

#include <optional>

#include "iso/sight.hpp"
#include "pixel/depth.hpp"

namespace rhomb::iso {

/// Draws the facets that show in a canvas, against the depths of its ground.
void draw_facets(const Sight& sight, const DepthCanvas& canvas);

/// Takes the nearest facet at a pixel, with its depth, unless that is behind the ground's.
void pick_facet(const Sight& sight, Point pixel, int& depth, std::optional<Hit>& hit);

}  // namespace rhomb::iso
