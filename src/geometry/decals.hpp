#pragma once

#include "geometry/polygon.hpp"
#include "geometry/texture_cache.hpp"
#include "pixel/primitive.hpp"

namespace rhomb::geometry {

/// The box within which a thing's decal lies on all surfaces. Being thrown on what is drawn, it
/// follows hills, corners and pictures with depth alike.
struct DecalBox {
  /// The thing has a decal, and its type a sprite.
  DecalBox(const WorldState& world, std::uint32_t slot, TextureCache& textures,
           std::int64_t milliseconds);

  [[nodiscard]] std::array<Vec3, 8> corners() const;
  /// From the corner, a pixel's place is `first + across * x + down * y + deeper * inverse depth`,
  /// in perspective times its distance. Pixels count from the bounds. `darkness` is a level.
  [[nodiscard]] Projector projector(const Rect& bounds, Vec3 first, Vec3 across, Vec3 down,
                                    Vec3 deeper, double pixels_per_cell, int darkness) const;

  Vec3 corner;
  std::array<Vec3, 3> sides;  ///< Across, down and through.
  const Skin* skin;
  std::uint32_t factor;
  std::optional<int> light;  ///< A sector's.
};

/// Calls `visit(slot, reach)` for each thing whose decal shows, in the order of their slots.
template <typename Visit>
void for_each_decal(const WorldState& world, const Visit& visit) {
  for (const std::uint32_t slot : world.things.decals()) {
    const Thing& thing = world.things[slot].thing;
    const world::TypeEntry& type = world.types[thing.type];
    if (thing.visible && type.frames > 0) visit(slot, world::reach_of(*thing.decal, type));
  }
}

}  // namespace rhomb::geometry
