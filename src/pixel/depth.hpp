#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "pixel/band_buffer.hpp"
#include "pixel/bitmap.hpp"

namespace rhomb {

/// Greater is nearer. What is drawn has an odd depth; an opaque pixel keeps the even one below.
using Depth = std::int16_t;
constexpr Depth no_depth = INT16_MIN;

struct alignas(16) ChunkDepth {
  std::array<Depth, Chunk::width> depths;
};

/// Colour with depth, into which things can be put in any order.
///
/// Each pixel remembers the *veil*: the translucent colour in front of its nearest opaque surface.
/// Something that lands between the two is tinted by the veil and then blended as usual, which
/// gives what drawing back to front would have given. So soft edges leave no halo, and a mover can
/// pass behind glass that was drawn many frames ago.
///
/// Kernels read and write back up to `padding` pixels beside a row, so threads share it by rows.
struct DepthCanvas {
  static constexpr int padding = 16;

  [[nodiscard]] std::ptrdiff_t offset(Point p) const {
    return (p.y - area.y) * stride + (p.x - area.x);
  }
  /// The depth of the opaque surface, under any veil.
  [[nodiscard]] Depth surface_at(std::ptrdiff_t at) const {
    return (front[at] & 1) != 0 ? solid[at] : front[at];
  }
  [[nodiscard]] DepthCanvas part(const Rect& within) const {
    const std::ptrdiff_t at = offset(within.corner());
    return {color + at, front + at, solid + at, veil + at, lit + at, stride, within};
  }

  std::uint32_t* color = nullptr;  ///< With the veil in it.
  Depth* front = nullptr;          ///< Of the veil if it is odd, and otherwise of the surface.
  Depth* solid = nullptr;          ///< Of the surface. This and the next count only under a veil.
  std::uint32_t* veil = nullptr;
  Depth* lit = nullptr;       ///< That at which the pixel is lit, once it is found.
  std::ptrdiff_t stride = 0;  ///< In pixels, for all.
  Rect area;
};

enum class DepthUse : std::uint8_t {
  overwrite,  ///< It covers what is there, and leaves its depth.
  test_and_write,
  test,
  silhouette,  ///< Where it is hidden, its shape is drawn in the colour of its factor.
};

struct DepthRun {
  ChunkRun chunks;
  const ChunkDepth* depths;  ///< Even. One for each chunk, or null for 0 throughout.
  int base;                  ///< Odd. It is added to them.
  std::uint32_t light;       ///< On what shows of it, if it is merely tested. Its alpha fades that.
};

}  // namespace rhomb
