#pragma once

#include <cstdint>

#include "generator/grid.hpp"
#include "generator/ground/terrain.hpp"
#include "rhomb/color.hpp"

namespace rhomb::generator {

constexpr Size tile_size{64, 32};
constexpr int water_frames = 4;

struct GroundTile {
  Corners corners{};
  std::uint64_t variant = 0;  ///< Seeds all that need not match the neighbours.
  int frame = 0;
};

/// A diamond that joins any other whose corners agree with it.
Grid<Color> paint_ground(const GroundTile& tile);

/// A diamond of floorboards.
Grid<Color> paint_boards(std::uint64_t variant);

}  // namespace rhomb::generator
