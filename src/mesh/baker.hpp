#pragma once

#include "mesh/assembly.hpp"

namespace rhomb::mesh {

/// How meshes become a sprite.
struct BakeView {
  Affine to_pixels;  ///< From the world, in parallel projection. It keeps heights as they are.
  Vec3 sun;
  /// Each pixel is covered or not, so that the tiles of a kit meet with no seam.
  bool has_hard_edges = false;
};

/// A picture with depth.
struct Baked {
  Surface colors;
  std::vector<float> heights;  ///< By rows. They count only where the colour is not clear.
};

/// Around all of them, in pixels.
Rect area_for(std::span<const Instance> instances, const BakeView& view);
/// The area is not empty. Its edges are smoothed.
Baked bake(std::span<const Instance> instances, const BakeView& view, const Rect& area,
           PoseCache& poses);

}  // namespace rhomb::mesh
