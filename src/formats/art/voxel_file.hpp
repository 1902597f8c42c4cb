#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "core/vec3.hpp"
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
  /// Takes the corners of a model's voxels into the scene.
  struct Placement {
    [[nodiscard]] Vec3 turned(Vec3 step) const {
      return axes[0] * step.x + axes[1] * step.y + axes[2] * step.z;
    }
    [[nodiscard]] Vec3 operator()(Vec3 place) const { return turned(place) + offset; }
    [[nodiscard]] Placement operator*(const Placement& first) const {
      return {{turned(first.axes[0]), turned(first.axes[1]), turned(first.axes[2])},
              (*this)(first.offset)};
    }

    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 offset{};
  };
  struct Part {
    std::size_t model;
    Placement placement;
  };

  std::vector<Model> models;
  std::array<Color, 256> palette;
  std::vector<std::vector<Part>> frames;
};

/// Throws an `Error` that names the file, the chunk and the cause.
VoxelScene read_voxels(const std::filesystem::path& file);

}  // namespace rhomb::art
