#pragma once

#include "formats/tiled/guess/outer_walls.hpp"

namespace rhomb::tiled {

/// Whether much of a picture is the black with which artists fill what is not meant to be seen.
bool is_blacked_out(const ConstSurfaceView& art);

/// Stand-ins for a world's outer walls: whole cells of one height. Each side shows as much of a
/// wall as the tile's art has, over that of the commonest tile with a whole one. Plain blocks are
/// left out, and so is everything if no tile has a whole wall.
std::map<TypeId, world::StandIn> stand_ins_for(const WorldState& world,
                                               const std::map<TypeId, WallUse>& walls);

}  // namespace rhomb::tiled
