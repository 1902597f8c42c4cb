#pragma once

#include "pixel/triangles.hpp"

namespace rhomb::mesh {

/// Boxes that cover a mesh closely, and leave its doorways open and its stairs stepped. They are
/// right to 1/16 of a cell unless that would take too many.
std::vector<Bounds3> hull_of(const TriangleMesh& mesh);

}  // namespace rhomb::mesh
