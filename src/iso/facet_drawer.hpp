#pragma once

#include <optional>

#include "iso/sight.hpp"
#include "pixel/depth.hpp"

namespace rhomb::iso {

/// Draws the facets that show in a canvas, against its depths.
void draw_facets(const Sight& sight, const DepthCanvas& canvas);

/// The nearest facet at a pixel, unless it is behind `depth`, which then becomes its own.
std::optional<Hit> pick_facet(const Sight& sight, Point pixel, int& depth);

}  // namespace rhomb::iso
