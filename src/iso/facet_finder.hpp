#pragma once

#include "geometry/polygon.hpp"
#include "iso/sight.hpp"

// A *facet* is a polygon of a sector, or of a thing that has textures and no sprite.
namespace rhomb::iso {

inline Vec2 pixel_of(const world::Lattice& lattice, Vec3 place) {
  const auto& [x_axis, y_axis, offset] = lattice.to_pixels();
  return x_axis * place.x + y_axis * place.y + offset - Vec2{0, place.z * lattice.z_unit()};
}

/// Around all that is within reach of a place.
inline Rect pixels_near(const Sight& sight, Position place, Fixed reach) {
  const Offset step{reach, reach, reach};
  return sight.lattice().project(Box{place - step, place + step}).pixels();
}

/// Around a convex piece of a sector.
Extent extent_of_piece(const Sight& sight, int piece);

/// The pieces of sectors that may show in an area, roughly from front to back, in an order that
/// does not depend on it.
std::vector<int> pieces_in(const Sight& sight, const Rect& area);
/// Whether a piece is shown from inside: with no roof and no near walls, and its far ones cut off
/// one storey over its floor. In open country that is while storeys are hidden.
bool is_opened(const Sight& sight, int piece);
/// Around the hole that is cut before the focus.
Rect hole_in(const Sight& sight);

/// What a facet belongs to.
struct FacetOwner {
  ThingId thing{};
  bool is_translucent = false;
  bool is_opened = false;  ///< It is of a piece that is opened in open country.
};

/// Goes through all that may show in an area, which has those pieces.
void for_each_facet(const Sight& sight, const Rect& area, std::span<const int> pieces,
                    const std::function<void(const geometry::Polygon&, const FacetOwner&)>& visit);
/// Whether something that stands at a depth covers a buried piece that is opened.
bool covers_a_tunnel(const Sight& sight, const Rect& bounds, int depth);

}  // namespace rhomb::iso
