#pragma once

#include <climits>
#include <memory>

#include "iso/art_cache.hpp"
#include "light/casters.hpp"
#include "light/fog_data.hpp"
#include "world/pick_filter.hpp"

namespace rhomb::iso {

constexpr int most_slab_rows = 8;

/// One look at a world. Inside this module, pixels are those of Tiled's plane, halved as often as
/// the sight's level says. *Whole* pixels are not halved: art is measured and placed in those.
struct Sight {
  [[nodiscard]] bool is_turned() const { return heading->is_turned; }
  /// At its heading.
  [[nodiscard]] const world::Lattice& lattice() const { return heading->lattice; }
  [[nodiscard]] const world::Lattice& whole_lattice() const { return heading->whole; }
  [[nodiscard]] int level() const { return heading->level; }
  /// Of a whole pixel.
  [[nodiscard]] double scale() const { return 1.0 / (1 << level()); }
  /// Around all that art within those whole pixels may touch.
  [[nodiscard]] Rect shrunk(const Extent& whole) const {
    const Rect pixels = Extent{whole.low * scale(), whole.high * scale()}.pixels();
    return level() == 0 || pixels.empty() ? pixels : grown(pixels, 2);
  }
  /// The whole pixels within which all art lies that may touch an area.
  [[nodiscard]] Rect enlarged(const Rect& area) const {
    const int side = 1 << level();
    return grown({area.x * side, area.y * side, area.width * side, area.height * side},
                 level() == 0 ? 0 : 3 * side);
  }
  /// Which frame a tile shows. One that has become tiny stands still.
  [[nodiscard]] int tile_frame(const world::TypeEntry& type) const {
    const bool is_still = level() > 1 && type.form.visible.height < 12 << level();
    return type.tile_frame(is_still ? 0 : milliseconds, toward_viewer());
  }
  /// The way from any place to the viewer, in degrees.
  [[nodiscard]] double toward_viewer() const { return world->toward_viewer() - heading->degrees; }
  /// A step toward the viewer that keeps its pixel, and rises by one cell.
  [[nodiscard]] Vec3 ray() const {
    const Vec2 ground = lattice().to_ground().y_axis * lattice().z_unit();
    return {ground.x, ground.y, 1};
  }
  /// Whether a thing is drawn, if its type has anything to draw.
  [[nodiscard]] bool shows(std::uint32_t slot) const {
    const world::ThingStore::Slot& own = world->things[slot];
    return own.look.is_shown && *own.thing.storey <= top_storey &&
           world::admits(filter, *world, slot);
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
  const PickFilter* filter = nullptr;  ///< Null unless it is for a pick.
};

inline Color opaque_background(const WorldState& world) {
  return {world.options.background.r, world.options.background.g, world.options.background.b};
}

/// Where something may be at z = 0, and show in `area` from one of these heights.
inline Extent lowered(const world::Lattice& lattice, const Rect& area, world::HeightRange heights) {
  Extent extent = Extent::of(area).grown(1);
  extent.low.y += heights.low.to_double() * lattice.z_unit();
  extent.high.y += heights.high.to_double() * lattice.z_unit();
  return extent;
}

/// The ground that may show in `area`, before it is raised.
inline Rect ground_under(const Sight& sight, const Rect& area) {
  // With the rest of the slabs at its ends.
  const Rect rows =
      lowered(sight.lattice(), area, sight.world->heights.range()).grown(most_slab_rows).pixels();
  return {area.x, rows.y, area.width, rows.height};
}

/// Around the positions at z = 0 whose pixels are in an extent.
inline Box ground_box(const world::Lattice& lattice, const Extent& pixels) {
  const Extent ground = pixels.through(lattice.to_ground());
  return {{ground.low.x, ground.low.y}, {ground.high.x, ground.high.y}};
}

}  // namespace rhomb::iso
