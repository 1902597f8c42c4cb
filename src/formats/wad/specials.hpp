#pragma once

#include "formats/wad/geometry.hpp"
#include "formats/wad/level_info.hpp"
#include "world/world_state.hpp"

namespace rhomb::wad {

/// Wires up a level's doors, lifts, floors, teleports, exits and lights. `lines` are by number.
/// It warns once of each special that it lacks.
void read_specials(const Plan& plan, const LevelInfo& info,
                   const std::map<std::size_t, world::RoomLine>& lines, WadArt& art,
                   const Warn& warn, WorldState& world);

}  // namespace rhomb::wad
