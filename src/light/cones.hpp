#pragma once

#include "light/casters.hpp"

namespace rhomb::light {

/// The shadow of a face from a lamp at 0,0,0, as `Shadows` holds it.
struct Cone {
  std::array<Vec3, 5> normals;
  double distance;
};

/// The widest come first, as they settle the most pixels. Faces that those hide are left out.
std::vector<Cone> cones_of(const std::vector<Quad>& faces);

}  // namespace rhomb::light
