#pragma once

#include "formats/art/voxel_file.hpp"

namespace rhomb::art {

/// The faces of a model's voxels that no other voxel covers.
struct VoxelSkin {
  struct Face {
    std::array<std::uint8_t, 3> voxel;
    std::uint8_t color;
    /// From 0 to 3: how many voxels crowd each corner. The first index is along the next axis after
    /// the one that it faces.
    std::array<std::array<std::uint8_t, 2>, 2> crowding;
  };

  explicit VoxelSkin(const VoxelScene::Model& model);

  /// By twice the axis, and one more for those that face its high end.
  std::array<std::vector<Face>, 6> faces;
  Vec3 low;  ///< Around all voxels, if there are any.
  Vec3 high;
};

}  // namespace rhomb::art
