#pragma once

#include "core/files.hpp"

namespace rhomb::art {

inline bool is_gltf(const std::filesystem::path& file) {
  return has_suffix(file, ".glb") || has_suffix(file, ".gltf");
}

inline bool is_model(const std::filesystem::path& file) {
  return is_gltf(file) || has_suffix(file, ".vox");
}

/// The class of what a file of art shows. Some kits name a model "wall.gltf.glb".
inline std::string name_of(const std::filesystem::path& file) {
  return (is_gltf(file) && is_gltf(file.stem()) ? file.stem() : file).stem().string();
}

}  // namespace rhomb::art
