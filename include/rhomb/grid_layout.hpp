#pragma once

#include <cstdint>

#include "rhomb/geometry.hpp"

namespace rhomb {

/// Tiled's orientations. `isometric` is a diamond of diamonds; `staggered` lays them in offset rows
/// or columns, so that the map is a rectangle on the screen.
enum class GridShape : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };

/// How cells lie on the screen.
struct GridLayout {
  GridShape shape = GridShape::isometric;
  Size tile_size{64, 32};
  bool draws_leftward = false;  ///< With the next: the order of an orthogonal or oblique grid.
  bool draws_upward = false;
  bool staggers_x = false;     ///< Columns are offset, and otherwise rows.
  bool staggers_even = false;  ///< The even ones are offset, and otherwise the odd ones.
  int hex_side = 0;
  Point skew{};  ///< Of an oblique grid: how far each row moves across, and each column down.
};

}  // namespace rhomb
