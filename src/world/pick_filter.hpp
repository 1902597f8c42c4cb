#pragma once

#include "core/strings.hpp"
#include "world/world_state.hpp"

namespace rhomb::world {

/// Whether it has that name or that class, in any letter case.
inline bool answers_to(const WorldState& world, const Thing& thing, std::string_view name) {
  return equal_ignoring_case(thing.name, name) ||
         equal_ignoring_case(trimmed(world.types[thing.type].type.name), name);
}

/// Whether a pick may stop at a thing. With no filter, any may.
inline bool admits(const PickFilter* filter, const WorldState& world, std::uint32_t slot) {
  if (filter == nullptr) return true;
  for (ThingId id = world.things.id_of(slot); id; id = world.things[id.slot].thing.parent) {
    if (filter->ground || std::ranges::count(filter->ignored, id) > 0) return false;
  }
  return filter->only.empty() ||
         answers_to(world, world.things[world.things[slot].look.owner].thing, filter->only);
}

/// The same for a tile.
inline bool admits(const PickFilter* filter, const TypeEntry& tile) {
  return filter == nullptr || !filter->ground || tile.is_floor();
}

/// What a pick of a thing gives: for a layer, the thing that it is a layer of.
inline ThingId picked_for(const WorldState& world, ThingId id) {
  return id ? world.things.id_of(world.things[id.slot].look.owner) : id;
}

}  // namespace rhomb::world
