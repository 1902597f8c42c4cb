#pragma once

#include "mesh/asset.hpp"

namespace rhomb::mesh {

/// Puts the triangles of closed solids first, and neighbours into one packet, so that few packets
/// meet a tile.
void sort_triangles(Part& part);

}  // namespace rhomb::mesh
