#pragma once

#include <functional>
#include <span>

#include "iso/sight.hpp"

namespace rhomb::iso {

/// A convex face with a texture.
struct Facet {
  struct Corner {
    Position position;
    Vec2 texel;
  };

  std::span<const Corner> corners;  ///< Clockwise, seen from its front.
  const Texture* texture;
  int light_level;
  ThingId thing{};
  std::optional<SectorId> sector{};
};

/// Goes through the faces of sectors, and of the boxes that have no sprite, that may show in
/// `area`. Sectors are cut away: they have no ceilings, and their walls end one storey over the
/// floor.
void for_each_facet(const Sight& sight, const Rect& area,
                    const std::function<void(const Facet&)>& visit);

}  // namespace rhomb::iso
