#pragma once

#include "rhomb/tiled.hpp"
#include "rhomb/world_types.hpp"

namespace rhomb::tiled {

/// The points of an object's shape, in its own pixels, from its position and not yet turned.
std::vector<Vec2> points_of(const Object& object);

/// It has none if it is a point, a text or a tile.
bool has_outline(const Object& object);

/// What Tiled's collision editor gave a tile. `to_ground` leads from the pixels of its image.
std::vector<Outline> outlines_of(const Tile& tile, const Transform& to_ground);

}  // namespace rhomb::tiled
