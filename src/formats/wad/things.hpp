#pragma once

#include "formats/wad/art.hpp"
#include "rhomb/world.hpp"

namespace rhomb::wad {

/// Adds the things of a single player's game on the hardest skill. The sectors are there already.
void read_things(const Lump& things, WadArt& art, World& world);
/// Adds the pistol, as a type named "weapon", if the WAD has it.
void add_player(WadArt& art, World& world);

}  // namespace rhomb::wad
