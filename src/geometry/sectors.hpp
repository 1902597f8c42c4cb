#pragma once

#include "geometry/polygon.hpp"
#include "world/world_state.hpp"

namespace rhomb::geometry {

/// What the sectors are covered with at one time.
struct SectorSkins {
  std::function<const looks::Skin&(int texture)> of_texture;  ///< With none, only shapes are made.
  std::int64_t milliseconds = 0;
};

/// The floor, the ceiling and the walls of a convex piece; and in open country, its outside.
void add_piece(const WorldState& world, const SectorSkins& skins, int piece, bool has_country,
               const Visit& visit);
Bounds bounds_of_piece(const WorldState& world, int piece, bool has_country);

}  // namespace rhomb::geometry
