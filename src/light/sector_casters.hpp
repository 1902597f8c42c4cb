#pragma once

#include "geometry/polygon.hpp"
#include "light/casters.hpp"

namespace rhomb::light {

/// Adds the walls, floors and ceilings that may cast a shadow within `radius` of a lamp, from that
/// lamp.
void add_sector_faces(const WorldState& world, Position lamp, Fixed radius,
                      std::vector<Quad>& faces);
void add_polygon(const geometry::Polygon& polygon, Vec3 lamp, std::vector<Quad>& faces);

}  // namespace rhomb::light
