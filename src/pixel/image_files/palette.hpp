#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rhomb/color.hpp"

namespace rhomb {

struct IndexedPixels {
  std::vector<Color> palette;  ///< Entry 0 is clear, and up to 255 opaque colours follow.
  std::vector<std::uint8_t> indices;
};

/// Exact if the pixels have at most 255 colours, and otherwise by median cut. There is no dither,
/// which would crawl from frame to frame. Alpha below a half is clear, and the rest opaque.
IndexedPixels reduce_to_palette(std::span<const Color> pixels);

}  // namespace rhomb
