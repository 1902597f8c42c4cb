#pragma once

#include <filesystem>
#include <span>

#include "rhomb/art.hpp"

// These write a Tiled tileset, and beside it its sheet and its depths. Its tiles keep their
// `model`.
namespace rhomb::art {

/// A tile for each view of each pose of one voxel model.
void bake_voxels(const std::filesystem::path& file, const std::filesystem::path& model,
                 const World& world, const ArtOptions& options);

/// So many tiles for each model, which are solid as their meshes. Returns the models' warnings.
std::vector<std::string> bake_kit(const std::filesystem::path& file,
                                  std::span<const std::filesystem::path> models, int directions,
                                  const World& world, const ArtOptions& options);

}  // namespace rhomb::art
