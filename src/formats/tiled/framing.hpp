#pragma once

#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

/// The cells of a map: those that it declares or, if it is infinite, the chunks that hold a tile.
CellRange cells_of(const Map& map);

/// The rectangle of Tiled's plane that the editor's picture of a document shows. Throws `Error` if
/// it is past the limit.
Rect frame_of(const Document& document);

/// On an isometric grid with an odd tile size, every other row of tiles lies between two pixels.
/// Which way Tiled moves it depends on where its scan of the layer starts. This is the shift, of a
/// pixel at most, after which rounding x up does the same.
Vec2 rounding_shift(const Map& map, const TileLayer& layer);

}  // namespace rhomb::tiled
