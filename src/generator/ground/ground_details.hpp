#pragma once

#include <optional>

#include "generator/ground/ground_painter.hpp"

namespace rhomb::generator {

struct GroundPixel {
  Rgb color{};
  std::optional<Terrain> terrain{};  ///< None outside the diamond, and in the surf.
};

/// Strews blades of grass, flowers, pebbles and wavelets, each on its own terrain.
void strew_details(Grid<GroundPixel>& pixels, const GroundTile& tile);

}  // namespace rhomb::generator
