#pragma once

#include "formats/tiled/element.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::tiled {

/// The custom properties of a map, a layer, a tile or any other owner.
Properties read_properties(const Element& owner);

}  // namespace rhomb::tiled
