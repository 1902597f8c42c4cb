#pragma once

#include <filesystem>
#include <vector>

#include "generator/layout/plan.hpp"
#include "generator/tmx/tilesets.hpp"

namespace rhomb::generator {

/// All the art of a map.
struct MapArt {
  GroundSet ground{};
  ModelLibrary catalogue{};
  std::vector<WrittenTileset> tilesets{};  ///< The ground's, then one for each collection.
};

/// Writes the heightmap and then the map.
void save_map(const std::filesystem::path& file, const Plan& plan, const MapArt& art);

}  // namespace rhomb::generator
