#pragma once

#include <climits>
#include <memory>

#include "iso/art_cache.hpp"
#include "light/casters.hpp"
#include "light/fog_data.hpp"

namespace rhomb::iso {

constexpr int most_slab_rows = 8;

/// One look at a world. Inside this module, pixels are unscaled and those of Tiled's plane.
struct Sight {
  [[nodiscard]] bool is_turned() const { return heading->is_turned; }
  /// At its heading.
  [[nodiscard]] const world::Lattice& lattice() const { return heading->lattice; }
  /// The way from any place to the viewer, in degrees.
  [[nodiscard]] double toward_viewer() const { return world->toward_viewer() - heading->degrees; }
  /// A step toward the viewer that keeps its pixel, and rises by one cell.
  [[nodiscard]] Vec3 ray() const {
    const Vec2 ground = lattice().to_ground().y_axis * lattice().z_unit();
    return {ground.x, ground.y, 1};
  }
  /// It is turned.
  [[nodiscard]] const ArtCache::View& view(TypeId type, int frame) const {
    return art->view(*heading, type, frame);
  }

  const WorldState* world;
  std::shared_ptr<ArtCache> art;
  std::shared_ptr<ArtCache::Heading> heading;
  std::shared_ptr<const light::Casters> casters;
  std::int64_t milliseconds = 0;
  std::shared_ptr<const FogData> fog{};
  int top_storey = INT_MAX;
  std::optional<Position> focus{};  ///< Sectors are opened where they would hide those near it.
  bool has_country = false;
  int slab_rows = 1;  ///< Of the flat picture, across which the ground counts as straight.
};

/// Where something may be at z = 0, and show in `area` from one of these heights.
inline Extent lowered(const WorldState& world, const Rect& area, world::HeightRange heights) {
  Extent extent = Extent::of(area).grown(1);
  extent.low.y += heights.low.to_double() * world.lattice.z_unit();
  extent.high.y += heights.high.to_double() * world.lattice.z_unit();
  return extent;
}

/// The ground that may show in `area`, before it is raised.
inline Rect ground_under(const WorldState& world, const Rect& area) {
  // With the rest of the slabs at its ends.
  const Rect rows = lowered(world, area, world.heights.range()).grown(most_slab_rows).pixels();
  return {area.x, rows.y, area.width, rows.height};
}

/// Around the positions at z = 0 whose pixels are in an extent.
inline Box ground_box(const world::Lattice& lattice, const Extent& pixels) {
  const Extent ground = pixels.through(lattice.to_ground());
  return {{ground.low.x, ground.low.y}, {ground.high.x, ground.high.y}};
}

}  // namespace rhomb::iso
