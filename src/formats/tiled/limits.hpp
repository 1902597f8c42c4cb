#pragma once

#include <cstdint>

// docs/limits.md states these for users.
namespace rhomb::tiled::limits {

constexpr int cell_coordinate = 1 << 20;
constexpr std::int64_t cells_in_layer = std::int64_t{1} << 26;
constexpr std::int64_t cells_in_document = std::int64_t{1} << 28;
constexpr int tile_side = 32767;
constexpr int pixels = 1 << 27;  ///< For any place, offset or size.
constexpr int font_size = 4096;
constexpr int nesting = 100;  ///< Of groups, and of classes and lists.

}  // namespace rhomb::tiled::limits
