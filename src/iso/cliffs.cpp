#include "iso/cliffs.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

/// Of the tiles that lie in a cell: the topmost that has a wall texture, or else the lowest.
const world::TypeEntry* ground_of(const Sight& sight, Cell cell) {
  const world::TypeEntry* found = nullptr;
  for (const world::TilePlane& plane : sight.world->planes) {
    if (!plane.plane.visible || plane.plane.z != 0 || plane.plane.storey > sight.top_storey)
      continue;
    const world::TypeEntry& type = sight.world->types[plane[cell]];
    if (type.frames == 0 || type.form.look != Look::flat) continue;
    if (found == nullptr || type.type.wall_texture.frame_count() > 0) found = &type;
  }
  return found;
}

/// A number from 0 to 15 for each place.
int noise(int x, int y) {
  return static_cast<int>(scramble(CellHash()({x, y})) & 15);
}

/// Layers of earth with a tinge of the ground, under a ragged lip of it. `z` and `under_lip` are in
/// pixels.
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

Color texel(const Sprite& texture, double along, double z) {
  const ConstSurfaceView pixels = texture.pixels();
  const auto wrapped = [](double place, int length) {
    return std::min(static_cast<int>((place - std::floor(place)) * length), length - 1);
  };
  if (pixels.size().empty()) return Color::black();
  return pixels.at({wrapped(along, pixels.size().width), wrapped(-z, pixels.size().height)});
}

void draw_column(const Sight& sight, const DepthCanvas& canvas, const GroundRow& row, int x,
                 int top, int end) {
  const world::Lattice& lattice = sight.world->lattice;
  const Vec2 pixel = to_vec2(canvas.area.corner() + Point{x, row.y}) + Vec2{0.5, 0.5};
  const Vec2 here = lattice.to_ground()(pixel);
  const Vec2 next = lattice.to_ground()(pixel + Vec2{0, 1});
  const Cell square{floor_to_int(here.x), floor_to_int(here.y)};
  // Under the back edge of a pit at the world's rim there is no cell, and so no cliff.
  const world::TypeEntry* ground = ground_of(sight, lattice.cell_of(square));
  if (ground == nullptr) return;
  const bool faces_x = floor_to_int(next.x) != square.x;
  const double shading = std::min(2 * sight.world->options.hill_shading, 1.0);
  const auto light = static_cast<std::uint32_t>(255 - shading * (faces_x ? 95 : 35));
  const Sprite& texture = ground->type.wall_texture;
  for (int y = std::max(top, 0); y < std::min(end, canvas.area.height); ++y) {
    const int z = row.y - y;
    const Color color =
        texture.frame_count() > 0
            ? texel(texture, faces_x ? -here.y : here.x, (z + 0.5) / lattice.z_unit())
            : earth(ground->form.average, canvas.area.x + x, z, y - top);
    const std::ptrdiff_t at = y * canvas.stride + x;
    canvas.color[at] = alpha_bits | divide_by_255(color.r * light) << 16 |
                       divide_by_255(color.g * light) << 8 | divide_by_255(color.b * light);
    canvas.front[at] = static_cast<Depth>(depth_of(z / lattice.z_unit()) - 1);
  }
}

}  // namespace

void draw_cliffs(const Sight& sight, const DepthCanvas& canvas, const GroundRow& row) {
  for (int x = 0; x < canvas.area.width; ++x) {
    if (row.heights[x] <= row.below[x]) continue;
    const auto raised = [&](float height) {
      return row.y + 1 - static_cast<int>(std::lrint(height));
    };
    const int top = raised(row.heights[x]);
    const int end = raised(row.below[x]);
    if (top < canvas.area.height && end > 0) draw_column(sight, canvas, row, x, top, end);
  }
}

}  // namespace rhomb::iso
