#pragma once

#include <functional>
#include <vector>

#include "first_person/scene.hpp"

namespace rhomb::bench {

/// Mesa's llvmpipe on one thread, through OSMesa. It gets the polygons of each scene projected,
/// culled and sorted, in a vertex buffer, and their textures in arrays; and the opaque meshes,
/// culled and sorted as wholes, each in a buffer of its own. The result draws one scene.
std::function<ConstSurfaceView(int)> llvmpipe(const std::vector<first_person::Scene>& scenes);

}  // namespace rhomb::bench
