#pragma once

#include "geometry/polygon.hpp"
#include "world/world_state.hpp"

namespace rhomb::geometry {

/// What the sectors are covered with at one time.
struct SectorSkins {
  std::function<const Skin&(int texture)> of_texture;  ///< With none, only shapes are made.
  std::int64_t milliseconds = 0;
  std::optional<Vec3> viewer{};  ///< With a way toward one, most of what faces away is left out.
};

/// The floor, the ceiling and the walls of a convex piece; and in open country, its outside.
void add_piece(const WorldState& world, const SectorSkins& skins, int piece, bool has_country,
               const Visit& visit);
/// Its water's surface, if it has one.
void add_water(const WorldState& world, const SectorSkins& skins, int piece, const Visit& visit);
std::optional<Fixed> water_in(const WorldState& world, int piece);
Bounds3 bounds_of_piece(const WorldState& world, int piece, bool has_country);

}  // namespace rhomb::geometry
