#pragma once

#include <vector>

#include "pixel/depth.hpp"
#include "world/world_state.hpp"

namespace rhomb::iso {

/// One frame of a type, ready to be drawn with depth.
struct DepthSprite {
  /// On a slope, the shadow in a picture is lifted so that the ground does not cut it.
  DepthSprite(const WorldState& world, TypeId type, int frame, bool on_slope);
  /// With the height of each of its pixels, by rows.
  DepthSprite(const Bitmap& picture, std::span<const float> heights);

  [[nodiscard]] std::size_t bytes() const {
    return sizeof(DepthSprite) + depths.size() * sizeof(ChunkDepth);
  }
  /// Above its base, at a pixel that is not clear.
  [[nodiscard]] int depth_at(Point pixel) const;

  const Bitmap* bitmap;
  std::vector<ChunkDepth> depths;  ///< Empty if it is flat.
  bool translucent = false;        ///< Most of it is.
};

}  // namespace rhomb::iso
