#pragma once

#include <map>

#include "looks/model.hpp"

namespace rhomb::looks {

/// Models for a world's outer walls: whole cells of one height. Each side shows as much of a wall
/// as the tile's art has, over that of the commonest tile with a whole one. Plain blocks are left
/// out, and so is everything if no tile has a whole wall.
std::map<TypeId, Model> outer_wall_models(const WorldState& world);

}  // namespace rhomb::looks
