#pragma once

#include <filesystem>

#include "generator/art/mesher.hpp"

namespace rhomb::generator {

void save_glb(const std::filesystem::path& file, const ModelMesh& mesh);

}  // namespace rhomb::generator
