#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/library.hpp"
#include "rhomb/tiled_tileset.hpp"

namespace rhomb::tiled {

/// A `tileset` element that holds its tiles itself.
Tileset read_tileset(const Element& element, Library& library);

}  // namespace rhomb::tiled
