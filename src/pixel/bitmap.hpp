#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rhomb/geometry.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// A piece of one row: one cache line, and one AVX-512 vector. Pixels past the art are clear.
struct alignas(64) Chunk {
  static constexpr int width = 16;
  std::array<std::uint32_t, width> pixels;
};

struct ChunkPlace {
  std::uint16_t x;
  std::uint16_t y;
};

/// Chunks from the top row down, so that those of any range of rows lie together.
struct ChunkList {
  std::vector<Chunk> chunks;
  std::vector<ChunkPlace> places;
  std::vector<std::uint32_t> row_starts;  ///< One more than there are rows.
};

/// One frame in one orientation, compiled for drawing.
///
/// A classic table of opaque runs branches at every run, and soft-edged art has runs of three or
/// four pixels. Chunks skip clear space just as well, but are drawn by two loops with no branch.
struct Bitmap {
  /// `picture` is `argb8888`, aligned, and outlives this.
  explicit Bitmap(const ConstSurfaceView& picture);

  ChunkList solid;  ///< Every pixel is opaque or clear, so none needs blending.
  ChunkList soft;
  int reach = 0;  ///< The right edge of the rightmost chunk, which may be past the picture's.
  Rect visible;
  ConstSurfaceView pixels;
};

/// The smallest rectangle around the pixels of an aligned `argb8888` picture that are not clear.
Rect visible_part(const ConstSurfaceView& picture);

}  // namespace rhomb
