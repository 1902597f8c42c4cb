#pragma once

#include <cstdint>

#include "support/files.hpp"

namespace rhomb::test {

struct MapFeatures {
  bool shapes = false;  ///< And objects that are scaled or turned.
  bool margins = true;  ///< Image layers, and offsets of layers.
  bool newer = false;   ///< What came after Tiled 1.8.
};

/// Writes a map that mixes Tiled's features, and its art. The seed's remainder picks the grid.
fs::path write_random_map(const Folder& folder, std::uint64_t seed, const MapFeatures& features);

}  // namespace rhomb::test
