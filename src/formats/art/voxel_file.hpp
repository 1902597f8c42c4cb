#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "core/affine.hpp"
#include "rhomb/color.hpp"

namespace rhomb::art {

/// What a MagicaVoxel file shows. Its z is up, and its front is toward -y.
struct VoxelScene {
  struct Voxel {
    std::array<std::uint8_t, 3> place;
    std::uint8_t color;
  };
  struct Model {
    std::array<int, 3> size;
    std::vector<Voxel> voxels;
  };
  struct Material {
    enum class Kind : std::uint8_t { plain, glass, emits };

    Kind kind = Kind::plain;
    double share = 0;  ///< Of the light that glass lets through, or of its colour that it emits.
  };
  struct Part {
    std::size_t model;
    Affine placement;  ///< It takes the corners of the model's voxels into the scene.
  };

  std::vector<Model> models;
  std::array<Color, 256> palette;
  std::vector<std::vector<Part>> frames;
  std::array<Material, 256> materials{};
};

/// Throws an `Error` that names the file, the chunk and the cause.
VoxelScene read_voxels(const std::filesystem::path& file);

}  // namespace rhomb::art
