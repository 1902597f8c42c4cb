#pragma once

#include <cstddef>
#include <cstdint>

// docs/limits.md states these for users.
namespace rhomb::tiled::limits {

constexpr int cell_coordinate = 1 << 20;
constexpr std::int64_t cells_in_layer = std::int64_t{1} << 26;
constexpr std::int64_t cells_in_document = std::int64_t{1} << 28;
constexpr int tile_side = 32767;
constexpr int pixels = 1 << 27;  ///< For any place, offset or size.
constexpr int font_size = 4096;
constexpr std::size_t values_in_class = 1024;
constexpr int maps_in_images = 8;  ///< How deep they nest.
constexpr int nesting = 100;       ///< Of groups, and of classes and lists.

}  // namespace rhomb::tiled::limits
