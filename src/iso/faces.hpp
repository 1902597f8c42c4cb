#pragma once

#include <vector>

#include "iso/turnable_frame.hpp"

namespace rhomb::iso {

/// Some sides of a solid at one heading.
struct Faces {
  std::vector<Face> faces;
  Extent bounds;
  bool translucent = false;
  bool opaque = false;
};

/// The lattice is halved as often as the solid is.
Faces floor_faces(const TurnableFrame& solid, const world::Lattice& turned, double scale = 1);
/// What has slid out of the block's own box is cut off.
Faces block_faces(const TurnableFrame& solid, const world::Lattice& turned, Offset slide = {},
                  double scale = 1);

}  // namespace rhomb::iso
