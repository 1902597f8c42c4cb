#include "formats/art/voxel_skin.hpp"

#include <algorithm>

namespace rhomb::art {

VoxelSkin::VoxelSkin(const VoxelScene::Model& model) : low{256, 256, 256} {
  // A place is a number, with room for one more on each side.
  constexpr std::array steps{1, 258, 258 * 258};
  const auto number_of = [&](const VoxelScene::Voxel& voxel) {
    return (voxel.place[0] + 1) * steps[0] + (voxel.place[1] + 1) * steps[1] +
           (voxel.place[2] + 1) * steps[2];
  };
  int top = 0;
  for (const VoxelScene::Voxel& voxel : model.voxels) top = std::max<int>(top, voxel.place[2]);
  std::vector<bool> filled(static_cast<std::size_t>(top + 3) * steps[2]);
  const auto has = [&](int number) { return filled[static_cast<std::size_t>(number)] ? 1 : 0; };
  for (const VoxelScene::Voxel& voxel : model.voxels) {
    filled[static_cast<std::size_t>(number_of(voxel))] = true;
    const auto [x, y, z] = voxel.place;
    low = {std::min<double>(low.x, x), std::min<double>(low.y, y), std::min<double>(low.z, z)};
    high = {std::max(high.x, x + 1.0), std::max(high.y, y + 1.0), std::max(high.z, z + 1.0)};
  }
  for (const VoxelScene::Voxel& voxel : model.voxels) {
    for (std::size_t side = 0; side < faces.size(); ++side) {
      const int outside = number_of(voxel) + steps[side / 2] * (side % 2 == 0 ? -1 : 1);
      if (has(outside) != 0) continue;
      Face& face = faces[side].emplace_back(Face{voxel.place, voxel.color, {}});
      for (std::size_t corner = 0; corner < 4; ++corner) {
        const int u = steps[(side / 2 + 1) % 3] * (corner / 2 == 0 ? -1 : 1);
        const int v = steps[(side / 2 + 2) % 3] * (corner % 2 == 0 ? -1 : 1);
        const int edges = has(outside + u) + has(outside + v);
        face.crowding[corner / 2][corner % 2] =
            static_cast<std::uint8_t>(edges == 2 ? 3 : edges + has(outside + u + v));
      }
    }
  }
}

}  // namespace rhomb::art
