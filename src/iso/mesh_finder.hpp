#pragma once

#include "iso/sight.hpp"
#include "mesh/assembly.hpp"

namespace rhomb::iso {

/// A mesh of the scenery. Those of figures are baked to sprites instead.
struct SceneryMesh {
  mesh::Instance instance;
  Rect bounds;  ///< Nothing of it is drawn outside.
  double top;
  Hit source;
  bool is_hollow;  ///< The focus may be inside it.
};

/// Its level of detail.
int level_of(const Mesh& mesh, const Sight& sight);

/// Those that may show in an area, from front to back, in an order that does not depend on it.
std::vector<SceneryMesh> meshes_in(const Sight& sight, const Rect& area);
/// Adds the parts of an area in which a mesh has another pose than at an earlier time.
void find_animated_meshes(const Sight& sight, std::int64_t before, const Rect& area,
                          std::vector<Rect>& stale);

}  // namespace rhomb::iso
