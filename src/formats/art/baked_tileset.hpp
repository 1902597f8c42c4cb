#pragma once

#include <filesystem>

#include "rhomb/world.hpp"

namespace rhomb::art {

/// Writes a Tiled tileset with a tile for each view of each pose of a baked model, and beside it
/// the sheet and its depths.
void save_tileset(const std::filesystem::path& file, const Type& type, const World& world);

}  // namespace rhomb::art
