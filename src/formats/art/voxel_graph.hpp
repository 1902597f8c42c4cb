#pragma once

#include <map>
#include <optional>
#include <set>

#include "formats/art/voxel_file.hpp"

namespace rhomb::art {

/// The tree of groups and transforms in which a file places its models.
struct VoxelGraph {
  static constexpr int most_frames = 1024;

  struct Node {
    bool hidden = false;
    bool loops = false;  ///< From its first key to its last, while the rest of the scene goes on.
    int layer = -1;
    std::vector<int> children;
    /// These two are by the frame from which each holds.
    std::map<int, Affine> placements;
    std::map<int, int> models;
  };

  /// What shows in each frame. Throws `Error` if it is no tree, or is past a limit.
  [[nodiscard]] std::vector<std::vector<VoxelScene::Part>> frames(
      const std::vector<VoxelScene::Model>& models) const;

  std::map<int, Node> nodes;
  std::set<int> hidden_layers;
};

}  // namespace rhomb::art
