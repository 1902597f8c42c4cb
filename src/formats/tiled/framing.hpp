#pragma once

#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

/// The cells of a map: those that it declares or, if it is infinite, the chunks that hold a tile.
CellRange cells_of(const Map& map);

/// The rectangle of Tiled's plane that the editor's picture of a document shows. Throws `Error` if
/// it is past the limit.
Rect frame_of(const Document& document);

}  // namespace rhomb::tiled
