#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rhomb/geometry.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// A piece of one row. Pixels past the art are clear. Wider ones would blend too much clear space.
struct alignas(32) Chunk {
  static constexpr int width = 8;
  std::array<std::uint32_t, width> pixels;
};

struct ChunkPlace {
  std::uint16_t x;
  std::uint16_t y;
};

/// One frame in one orientation, compiled for drawing.
///
/// A classic table of opaque runs branches at every run, and soft-edged art has runs of three or
/// four pixels. Chunks skip clear space just as well, but are drawn by two loops with no branch.
struct Bitmap {
  /// `picture` is `argb8888`, aligned, and outlives this.
  explicit Bitmap(const ConstSurfaceView& picture);

  /// First those that are wholly opaque and then the others, each kind from the top row down.
  std::vector<Chunk, detail::AligningAllocator<Chunk>> chunks;
  std::vector<ChunkPlace> places;
  /// For each row, and one more: the index of its first chunk of each kind.
  std::vector<std::array<std::uint32_t, 2>> row_starts;
  int reach = 0;  ///< The right edge of the rightmost chunk, which may be past the picture's.
  Rect visible;
  ConstSurfaceView pixels;
};

/// Some rows of one bitmap, placed on a canvas.
struct ChunkRun {
  /// The part in `area` of a bitmap at `at`, for a canvas that shows `canvas`. A run is filled in
  /// place, because a copy would wait for these narrow stores.
  void place(const Bitmap& bitmap, Point at, const Rect& area, const Rect& canvas,
             std::uint32_t color) {
    chunks = bitmap.chunks.data();
    places = bitmap.places.data();
    first = bitmap.row_starts[static_cast<std::size_t>(area.y - at.y)];
    end = bitmap.row_starts[static_cast<std::size_t>(area.bottom() - at.y)];
    corner = at - canvas.corner();
    left = area.x - canvas.x;
    right = area.right() - canvas.x;
    factor = color;
    clipped = area.width != bitmap.visible.width || at.x + bitmap.reach > canvas.right();
  }

  const Chunk* chunks;
  const ChunkPlace* places;
  std::array<std::uint32_t, 2> first;  ///< Of the opaque chunks, and of the others.
  std::array<std::uint32_t, 2> end;
  Point corner;  ///< Of the bitmap, on the canvas.
  int left;      ///< If `clipped`, only the canvas's columns from `left` to `right` are touched.
  int right;
  std::uint32_t factor;  ///< Multiplies each channel of the source.
  bool clipped;
};

/// The smallest rectangle around the pixels of an aligned `argb8888` picture that are not clear.
Rect visible_part(const ConstSurfaceView& picture);

}  // namespace rhomb
