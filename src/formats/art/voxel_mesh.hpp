#pragma once

#include <memory>

#include "formats/art/voxel_file.hpp"
#include "mesh/asset.hpp"

namespace rhomb::art {

/// The faces that show, darker in their creases, with the middle of the base of all at the origin.
/// A voxel is one unit. Throws `Error` if there are none, or too many.
std::shared_ptr<const mesh::Asset> asset_of(const VoxelScene& scene);

}  // namespace rhomb::art
