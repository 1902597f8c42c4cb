#pragma once

#include "formats/wad/art.hpp"
#include "world/sectors/sectors.hpp"

namespace rhomb::wad {

/// Fills the rooms, the sides and the sectors. A level's nodes are not needed.
void read_geometry(const std::map<std::string, const Lump*>& level, Art& art, const Warn& warn,
                   world::Sectors& sectors);

}  // namespace rhomb::wad
