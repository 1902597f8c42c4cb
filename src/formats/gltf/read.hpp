#pragma once

#include <filesystem>
#include <memory>

#include "mesh/asset.hpp"

namespace rhomb::gltf {

/// The scene that a .glb or a .gltf file shows. Throws an `Error` that names the file, the place
/// and the cause.
std::shared_ptr<const mesh::Asset> read(const std::filesystem::path& file);

}  // namespace rhomb::gltf
