#pragma once

#include "formats/wad/art.hpp"
#include "formats/wad/plan.hpp"
#include "world/sectors/line_cut.hpp"

namespace rhomb::wad {

/// Fills the rooms, the sides and the sectors. A level's nodes are not needed.
/// Returns the lines that could be used, by their numbers.
std::map<std::size_t, world::RoomLine> read_geometry(const Plan& plan, WadArt& art,
                                                     const Warn& warn, world::Sectors& sectors);

}  // namespace rhomb::wad
