#pragma once

#include <vector>

#include "core/worker_pool.hpp"
#include "generator/art/catalogue.hpp"
#include "generator/grid.hpp"
#include "rhomb/surface.hpp"

namespace rhomb::generator {

/// The image of a tileset: tiles of one size, in rows.
struct TileSheet {
  TileSheet(Size tile_size, int tile_count);

  /// Tiled counts the blank tiles that end the last row too.
  [[nodiscard]] int capacity() const { return columns * ceil_div(count, columns); }
  /// Several threads may paste into different tiles at once.
  void paste(int index, const Grid<Color>& pixels, Point at = {});

  Size tile;
  int count;
  int columns;
  Surface image;
  Point offset;                ///< Tiled's drawing offset.
  std::vector<Point> origins;  ///< The pixel of each model's origin, within its tile.
};

TileSheet draw_collection(const Collection& collection, WorkerPool& workers);

}  // namespace rhomb::generator
