#pragma once

#include <cstdint>

#include "formats/tiled/layer_walk.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

bool is_chosen(const FlatLayer& layer, const LayerChoice& choice);
bool is_chosen(const Object& object, const LayerChoice& choice);

/// The chosen objects of a layer, back to front.
std::vector<const Object*> objects_in_order(const ObjectLayer& layer, const LayerChoice& choice);

/// An opacity from 0 to 1 as Tiled rounds it.
std::uint8_t opacity_byte(double opacity);

}  // namespace rhomb::tiled
