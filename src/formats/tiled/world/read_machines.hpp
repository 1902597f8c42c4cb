#pragma once

#include "formats/tiled/world/type_maker.hpp"
#include "world/world_state.hpp"

namespace rhomb::tiled {

/// Makes a thing a door, a lift, a ramp, a warp, a light, an opening or a switch, if that is its
/// object's class.
void read_machine(const std::string& class_name, const PropertyReader& reader,
                  const WorldState& world, Thing& thing);

/// What `toward` says: an axis, or an angle.
std::optional<Fixed> angle_toward(const PropertyReader& reader);

/// Gives a warp the place of its `target`, once all things are there.
void aim_warp(const PropertyReader& reader, ThingId warp, World& world);

}  // namespace rhomb::tiled
