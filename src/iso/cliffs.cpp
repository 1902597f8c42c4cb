#include "iso/cliffs.hpp"

#include <algorithm>
#include <cmath>

#include "pixel/rows.hpp"
#include "world/cliff_face.hpp"

namespace rhomb::iso {
namespace {

Color texel(const Sprite& texture, double along, double z) {
  const ConstSurfaceView pixels = texture.pixels();
  const auto [width, height] = pixels.size();
  return pixels.at({wrapped(along * width, width), wrapped(-z * width, height)});
}

/// The part of a cliff in one column of pixels.
class CliffColumn {
 public:
  /// `foot` is the pixel of the flat picture that it hangs from.
  CliffColumn(const Sight& sight, Point foot)
      : foot_(foot), side_(1 << sight.level()), z_unit_(sight.world->lattice.z_unit()) {
    const WorldState& world = *sight.world;
    const Vec2 here = sight.lattice().to_ground()(to_vec2(foot) + Vec2{0.5, 0.5});
    const Vec2 next = sight.lattice().to_ground()(to_vec2(foot) + Vec2{0.5, 1.5});
    const Cell square{floor_to_int(here.x), floor_to_int(here.y)};
    // At a cell's front corner the next pixel is past both of its edges.
    const Cell forward{next.x >= here.x ? 1 : -1, next.y >= here.y ? 1 : -1};
    const Cell beside{square.x + forward.x, square.y};
    const bool open_beside = !world.cells.contains(world.lattice.cell_of(beside)) ||
                             world.heights.of_square(beside) < world.heights.of_square(square);
    const bool faces_x =
        floor_to_int(next.x) != square.x && (floor_to_int(next.y) == square.y || open_beside);
    ground_ = world::cliff_tile(world, world.lattice.cell_of(square));
    along_ = faces_x ? -here.y * forward.x : here.x * forward.y;
    top_ = round_to_int(world.heights.of_square(square).to_double() * z_unit_);
    light_ = static_cast<std::uint32_t>(255 - std::min(2 * world.options.hill_shading, 1.0) *
                                                  (faces_x ? 95 : 35));
  }

  [[nodiscard]] Point foot() const { return foot_; }

  [[nodiscard]] std::uint32_t pixel_at(int y) const {
    const int z = (foot_.y - y) * side_;
    const Color color =
        ground_ != nullptr && ground_->type.wall_texture.frame_count() > 0
            ? texel(ground_->type.wall_texture, along_, (z - 0.5) / z_unit_)
            : world::earth(ground_ != nullptr ? ground_->form.average : Color{128, 128, 128},
                           foot_.x * side_, z, std::max(top_ - z, 0));
    return dimmed(pack_argb({color.r, color.g, color.b}), light_);
  }

 private:
  Point foot_;
  int side_;  // Of a pixel, in whole ones. The rest count those.
  double z_unit_;
  const world::TypeEntry* ground_;
  double along_;
  int top_;
  std::uint32_t light_;
};

}  // namespace

void color_cliffs(const Sight& sight, const GroundBlock& block, const DepthCanvas& canvas) {
  std::vector<std::optional<CliffColumn>> columns(to_size(block.area.width));
  for (int y = 0; y < block.area.height; ++y) {
    for (int x = 0; x < block.area.width; ++x) {
      const Relief relief = block.relief[y * block.stride + x];
      if ((relief & 255) != cliff_light || relief == no_ground) continue;
      const Point foot{block.area.x + x, source_row(block, block.area.y + y, relief)};
      std::optional<CliffColumn>& column = columns[to_size(x)];
      if (!column || column->foot() != foot) column.emplace(sight, foot);
      canvas.color[y * canvas.stride + x] = column->pixel_at(block.area.y + y);
    }
  }
}

}  // namespace rhomb::iso
