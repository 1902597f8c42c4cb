#pragma once

#include "formats/wad/art.hpp"
#include "formats/wad/plan.hpp"
#include "rhomb/world.hpp"

namespace rhomb::wad {

/// Adds the things of a single player's game on the hardest skill. The sectors are there already.
void read_things(const Plan& plan, WadArt& art, const Warn& warn, World& world);
/// Adds a type with all the frames of a sprite, such as "TROO". `none` if the WAD lacks it.
TypeId add_sprite(const std::string& name, WadArt& art, World& world);
/// Adds the pistol, as a type named "weapon", if the WAD has it.
void add_player(WadArt& art, World& world);

}  // namespace rhomb::wad
