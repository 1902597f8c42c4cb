#pragma once

#include <vector>

#include "core/vec3.hpp"

namespace rhomb::mesh {

/// A few large boxes that stop the same light as a hull does, but for narrow chinks. They are drawn
/// in, so that they do not shade the mesh's own surface.
std::vector<Bounds3> core_of(std::vector<Bounds3> hull);

}  // namespace rhomb::mesh
