#pragma once

#include "geometry/polygon.hpp"
#include "iso/sight.hpp"

// A *facet* is a polygon of a sector, or of a thing that has textures and no sprite.
namespace rhomb::iso {

inline Vec2 pixel_of(const world::Lattice& lattice, Vec3 place) {
  return lattice.to_pixels()({place.x, place.y}) - Vec2{0, place.z * lattice.z_unit()};
}

/// The pieces of sectors that may show in an area, in an order that does not depend on it.
std::vector<int> pieces_in(const Sight& sight, const Rect& area);
/// Whether a piece is shown from inside: with no roof and no near walls, and its far ones cut off
/// one storey over its floor. In open country that is while storeys are hidden.
bool is_opened(const Sight& sight, int piece);
/// Around the hole that is cut before the focus.
Rect hole_in(const Sight& sight);

void for_each_polygon_of(const Sight& sight, int piece, const geometry::Visit& visit);
/// Goes through all that may show in an area, with their things.
void for_each_facet(const Sight& sight, const Rect& area,
                    const std::function<void(const geometry::Polygon&, ThingId)>& visit);

}  // namespace rhomb::iso
