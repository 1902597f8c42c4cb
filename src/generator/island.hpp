#pragma once

#include <cstdint>
#include <filesystem>

#include "rhomb/geometry.hpp"

namespace rhomb::generator {

/// In cells a side.
constexpr int smallest_island = 24;
constexpr int largest_island = 4096;

struct IslandOptions {
  Size size{64, 64};  ///< In cells, from 24 to 4096 each way.
  std::uint64_t seed = 1;
};

/// Writes the map, and its tilesets and art beside it. Throws `Error`.
void generate_island(const std::filesystem::path& map_file, const IslandOptions& options);

}  // namespace rhomb::generator
