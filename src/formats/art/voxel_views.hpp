#pragma once

#include "formats/art/voxel_file.hpp"
#include "rhomb/art.hpp"
#include "world/lattice.hpp"

namespace rhomb::art {

/// Draws each frame from all sides, lit from the upper left. Its box is that at angle 0. Throws
/// `Error` if there is nothing to draw, or too much.
Type bake_views(const VoxelScene& scene, const world::Lattice& lattice, const ArtOptions& options);

}  // namespace rhomb::art
