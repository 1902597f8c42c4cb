#pragma once

#include <cstdint>
#include <filesystem>

#include "rhomb/geometry.hpp"

namespace rhomb {

struct IslandOptions {
  static constexpr int smallest = 24;
  static constexpr int largest = 4096;

  Size size{64, 64};  ///< In cells, from `smallest` to `largest` each way.
  std::uint64_t seed = 1;
};

/// Writes a random island as a Tiled map, with its tilesets and art beside it. Throws `Error`.
void generate_island(const std::filesystem::path& map_file, const IslandOptions& options = {});

}  // namespace rhomb
