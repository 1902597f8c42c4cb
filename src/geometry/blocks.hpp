#pragma once

#include "geometry/polygon.hpp"
#include "looks/model.hpp"

namespace rhomb::geometry {

/// The faces of a model that is no billboard, with the middle of its base at `foot`. With a thing's
/// slot, it has that thing's outline, slope and door.
void add_block(const WorldState& world, const looks::Model& model, Vec3 foot,
               const world::ThingStore::Slot* slot, const Visit& visit);
Bounds bounds_of_block(const WorldState& world, const looks::Model& model, Vec3 foot,
                       const world::ThingStore::Slot* slot);

}  // namespace rhomb::geometry
