#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "pixel/band_buffer.hpp"

namespace rhomb {

/// Part of a row of ground, within which one polynomial gives the height.
struct PatchSpan {
  const float* factors;  ///< Of u^i * v^j, at 4 * j + i.
  int degree;            ///< 0, 1 or 3.
  int start;
  int count;
  int skipped;  ///< Pixels from where `u` and `v` hold to `start`.
  float u;
  float v;
};

/// What one pixel shows of the ground: its depth, with 8 bits of fraction, over 8 bits of light in
/// 128ths. The depth is a height, and so also says which row of the flat picture was raised to
/// here.
using Relief = std::int32_t;
constexpr Relief no_ground = INT32_MIN;
/// The light of a cliff, which is coloured apart.
constexpr Relief cliff_light = 0;

/// A piece of ground on its way from the flat picture to the screen. Rows of `relief` and of `flat`
/// are padded to whole vectors.
struct GroundBlock {
  Relief* relief;
  std::ptrdiff_t stride;
  Rect area;
  BandBuffer flat;  ///< It has the same columns.
  float depth_per_pixel;
  /// Light in 128ths: for each pixel of rise to the right and downward, and its limits.
  float light_x;
  float light_y;
  float darkest;
  float brightest;
  bool has_cliffs;
};

/// The row of the flat picture that shows at row `y`.
inline int source_row(const GroundBlock& block, int y, Relief relief) {
  return y + static_cast<int>(
                 std::lrint(static_cast<float>(relief >> 8) * (1 / (block.depth_per_pixel * 256))));
}

/// Some rows of the flat picture, across which the height counts as linear. The heights of its
/// upper and its lower edge are in pixels.
struct GroundSlab {
  /// Heights can be read this far beside the block. With less, the lit rim of a step would be
  /// dotted.
  static constexpr int margin = 2;

  int y;
  int rows;
  const float* upper;
  const float* lower;
};

}  // namespace rhomb
