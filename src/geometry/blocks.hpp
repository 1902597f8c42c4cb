#pragma once

#include "geometry/polygon.hpp"
#include "looks/model.hpp"

namespace rhomb::geometry {

/// The faces of a model that is no billboard, with the middle of its base at `foot`. With a thing's
/// slot, it has that thing's outline, slope and door. `covered` has a bit for each side that is
/// left out: toward +y, +x, -y and -x.
void add_block(const WorldState& world, const looks::Model& model, Vec3 foot,
               const world::ThingStore::Slot* slot, const Visit& visit, unsigned covered = 0);
/// Whether a thing is drawn with another shape than its box.
bool is_prism(const WorldState& world, const world::ThingStore::Slot* slot);
Bounds3 bounds_of_block(const WorldState& world, const looks::Model& model, Vec3 foot,
                        const world::ThingStore::Slot* slot);

}  // namespace rhomb::geometry
