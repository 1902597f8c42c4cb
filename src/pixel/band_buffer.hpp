#pragma once

#include <cstddef>
#include <cstdint>

#include "rhomb/geometry.hpp"

namespace rhomb {

/// The 32-bit pixels of one band, small enough to stay in the cache while it is drawn.
struct BandBuffer {
  /// Wider areas are drawn as several bands side by side.
  static constexpr int max_width = 4096;
  /// The pixels in a cache line, and in the widest vector.
  static constexpr int line = 16;

  std::uint32_t* pixels = nullptr;
  std::ptrdiff_t stride = 0;  ///< In pixels.
  Rect area;                  ///< What it shows of the picture.
  bool opaque = false;        ///< Alpha counts as 255, whatever the top byte holds.

  /// `p` is in the picture's pixels.
  [[nodiscard]] std::uint32_t* at(Point p) const {
    return pixels + ((p.y - area.y) * stride + (p.x - area.x));
  }
};

}  // namespace rhomb
