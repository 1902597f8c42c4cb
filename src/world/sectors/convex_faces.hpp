#pragma once

#include <vector>

#include "world/sectors/triangulation.hpp"

namespace rhomb::world {

/// Triangles that have been merged for as long as they stayed convex.
struct ConvexFaces {
  /// `regions` has a number for each triangle. Those of one region merge where no line parts them,
  /// and those below 0 are left out.
  ConvexFaces(const Triangulation& mesh, const std::vector<int>& regions);

  std::vector<std::vector<int>> rims;  ///< The halves around each face.
  std::vector<int> beyond;             ///< By half: the face on its other side, or -1.
};

}  // namespace rhomb::world
