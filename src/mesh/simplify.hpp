#pragma once

#include "mesh/asset.hpp"

namespace rhomb::mesh {

/// The part with all vertices in each cube of that side moved to one of them, and without the
/// triangles that this flattens. Each vertex keeps its own colour and texel, so a kit whose texture
/// is a palette keeps its colours.
Part simplified(const Part& part, double side);

}  // namespace rhomb::mesh
