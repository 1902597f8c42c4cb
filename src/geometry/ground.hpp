#pragma once

#include "geometry/grid_chunk.hpp"
#include "geometry/polygon.hpp"

namespace rhomb::geometry {

/// A chunk's ground at one time.
struct Ground {
  std::shared_ptr<const GridChunk> chunk;
  std::array<const Skin*, GridChunk::area> skins;  ///< Null where it has no picture.
  const Skin* gap;                                 ///< For those, or null to leave holes.
  const Model::Face* earth;                        ///< Where sectors cut into it.
};

/// Hills are divided as finely as it takes to look right from a place.
struct Detail {
  Vec3 eye;
  double tolerance;  ///< In cells of height for each cell of distance.
};

/// The tops and the cliffs of the patch that starts at a square, less what sectors cut away.
void add_patch(const WorldState& world, const Ground& ground, Cell first, const Detail& detail,
               const Visit& visit);
Bounds3 bounds_of_patch(const WorldState& world, const GridChunk& chunk, Cell first);

}  // namespace rhomb::geometry
