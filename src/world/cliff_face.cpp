#include "world/cliff_face.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace rhomb::world {
namespace {

/// A number from 0 to 15 for each place.
int noise(int x, int y) {
  return static_cast<int>(scramble(CellHash()({x, y})) & 15);
}

}  // namespace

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
  if (under_lip <= 1 + noise(column >> 1, 0) / 6) return ground;
  const int layer = floor_div(z + noise(column >> 3, 1) / 8, 3);
  const int light = 224 + 2 * noise(layer, 2) + noise(floor_div(column + 5 * layer, 7), layer) +
                    noise(column, z) / 2;
  const auto mixed = [&](int own, int brown) {
    return static_cast<std::uint8_t>(std::min((own + 3 * brown) * light / 1024, 255));
  };
  return {mixed(ground.r, 160), mixed(ground.g, 122), mixed(ground.b, 90)};
}

}  // namespace rhomb::world
