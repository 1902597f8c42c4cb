#include "world/cliff_face.hpp"

#include <algorithm>

#include "core/cell_noise.hpp"

namespace rhomb::world {

const TypeEntry* cliff_tile(const WorldState& world, Cell cell) {
  const TypeEntry* found = nullptr;
  for (const TilePlane& plane : world.planes) {
    if (!plane.plane.visible || plane.plane.z != 0) continue;
    const TypeEntry& type = world.types[plane[cell]];
    if (type.frames == 0 || type.form.look != Look::flat) continue;
    if (found == nullptr || type.type.wall_texture.frame_count() > 0) found = &type;
  }
  return found;
}

Color earth(Color ground, int column, int z, int under_lip) {
  if (under_lip <= 1 + grain_at({column >> 1, 0}) / 6) return ground;
  const int layer = floor_div(z + grain_at({column >> 3, 1}) / 8, 3);
  const int light = 224 + 2 * grain_at({layer, 2}) +
                    grain_at({floor_div(column + 5 * layer, 7), layer}) + grain_at({column, z}) / 2;
  const auto mixed = [&](int own, int brown) {
    return static_cast<std::uint8_t>(std::min((own + 3 * brown) * light / 1024, 255));
  };
  return {mixed(ground.r, 160), mixed(ground.g, 122), mixed(ground.b, 90)};
}

}  // namespace rhomb::world
