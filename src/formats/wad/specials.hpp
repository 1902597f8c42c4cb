#pragma once

#include "formats/wad/geometry.hpp"
#include "world/world_state.hpp"

namespace rhomb::wad {

/// Wires up a level's doors, lifts, floors, teleports, exits and lights. `lines` are by number.
void read_specials(const std::string& name, const std::map<std::string, const Lump*>& level,
                   const std::map<std::size_t, world::RoomLine>& lines, WadArt& art,
                   WorldState& world);

}  // namespace rhomb::wad
