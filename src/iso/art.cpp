#include "iso/art.hpp"

#include <algorithm>
#include <cmath>

#include "iso/depth_scale.hpp"
#include "pixel/rows.hpp"
#include "pixel/sprite_access.hpp"

namespace rhomb::iso {
namespace {

/// The least difference in depth. A box is this much inside its top and its base, so that a floor
/// laid on it wins, and it wins over the floor that it stands on.
constexpr int depth_step = 2;
/// So that a clear pixel never counts as hidden.
constexpr Depth clear_depth = INT16_MAX - 1;
/// A shadow is lifted as if it lay in a hollow this steep, but never by more than a cell.
constexpr double shadow_slope = 0.6;

/// For a picture of several boxes: the height at which a pixel's ray leaves the nearest that it
/// meets, or else the one that it misses by least. The pixel counts from the foot.
double height_among(std::span<const Box> boxes, const world::Lattice& lattice, Vec2 pixel) {
  const Vec2 ground = lattice.step_to_ground()(pixel);
  const Vec2 way = lattice.step_to_ground()({0, lattice.z_unit()});
  std::pair<double, double> best{-Extent::endless, 0};
  for (const Box& box : boxes) {
    const auto heights = [&](Position corner) {
      const Vec3 own = to_vec3(corner);
      const auto along = [](double gap, double rate) { return gap / std::max(rate, 1e-9); };
      return std::array{along(own.x - ground.x, way.x), along(own.y - ground.y, way.y), own.z};
    };
    const double in = std::ranges::max(heights(box.low));
    const double out = std::ranges::min(heights(box.high));
    // What spills over its top stands on its back edge.
    const double height = out < box.high.z.to_double() ? out : std::max(in, out);
    best = std::max(best, {std::min(out - in, 0.0), height});
  }
  return best.second;
}

/// Each pixel takes the height at which its ray leaves the box toward the viewer. Art that spills
/// over stands on the nearest edge of the base, or lies on the floor in front.
std::vector<ChunkDepth> box_depths(const Bitmap& bitmap, const world::SpriteShape& form,
                                   const world::Lattice& lattice, bool on_slope) {
  const world::Footprint base(lattice, form.size);
  const world::Footprint floor(lattice, {1, 1, 0});
  const double per_pixel = depth_per_cell / lattice.z_unit();
  const double top = form.size.z.to_double() * depth_per_cell - depth_step;
  const Transform to_cells = lattice.step_to_ground();
  struct Column {
    double back, front, floor_back;
  };
  std::vector<Column> columns;
  for (int x = 0; x < bitmap.reach; ++x) {
    const double across = x + 0.5 - form.foot.x;
    const bool floored = form.has_floor && std::abs(across) < floor.half_width();
    columns.push_back({form.foot.y + base.back(across), form.foot.y + base.front(across),
                       floored ? form.foot.y + floor.back(across) - 1 : Extent::endless});
  }
  std::vector<ChunkDepth> depths(bitmap.chunks.size());
  for (std::size_t i = 0; i < depths.size(); ++i) {
    const double y = bitmap.places[i].y + 0.5;
    for (std::size_t lane = 0; lane < Chunk::width; ++lane) {
      const std::uint32_t pixel = bitmap.chunks[i].pixels[lane];
      if (pixel == 0) {
        depths[i].depths[lane] = clear_depth;
        continue;
      }
      const std::size_t x = bitmap.places[i].x + lane;
      const Column& column = columns[x];
      // Art that is painted over whatever is there can lay its shadow on the ground, where it costs
      // movers nothing.
      if (y > column.floor_back || (form.painted && !on_slope && world::is_shadow(pixel))) continue;
      double depth =
          std::max(std::min(top, (column.front - y) * per_pixel), (column.back - y) * per_pixel);
      if (!form.boxes.empty())
        depth = depth_per_cell * height_among(form.boxes, lattice,
                                              Vec2{static_cast<double>(x) + 0.5, y} - form.foot) -
                depth_step;
      if (form.is_cube) depth = std::min(depth, top);
      if (on_slope && world::is_shadow(pixel)) {
        const Vec2 away = to_cells(Vec2{static_cast<double>(x) + 0.5, y} - form.foot);
        depth = std::max(
            depth, depth_per_cell *
                       std::min(shadow_slope * std::sqrt(away.x * away.x + away.y * away.y), 1.0));
      }
      depths[i].depths[lane] = static_cast<Depth>(
          depth_step * static_cast<int>(std::clamp(depth / depth_step + 0.5, 1.0,
                                                   (INT16_MAX - 1.0) / depth_step)));
    }
  }
  return depths;
}

/// `steps_at` gives a pixel's height in steps of depth.
template <typename StepsAt>
std::vector<ChunkDepth> depths_by(const Bitmap& bitmap, const StepsAt& steps_at) {
  std::vector<ChunkDepth> depths(bitmap.chunks.size());
  for (std::size_t i = 0; i < depths.size(); ++i) {
    for (std::size_t lane = 0; lane < Chunk::width; ++lane) {
      const Point pixel{bitmap.places[i].x + static_cast<int>(lane), bitmap.places[i].y};
      depths[i].depths[lane] =
          bitmap.chunks[i].pixels[lane] == 0
              ? clear_depth
              : static_cast<Depth>(depth_step * std::clamp(round_to_int(steps_at(pixel)), 1,
                                                           clear_depth / depth_step));
    }
  }
  return depths;
}

std::vector<ChunkDepth> drawn_depths(const Bitmap& bitmap, const ConstSurfaceView& greys,
                                     Fixed height) {
  const double steps_a_grey = height.to_double() * depth_per_cell / depth_step / 255;
  return depths_by(bitmap, [&](Point pixel) {
    const std::uint32_t grey = words_of(greys, pixel.y)[pixel.x];
    return std::min(255.0 * (grey & 255) / std::max(grey >> 24, 1U), 255.0) * steps_a_grey;
  });
}

}  // namespace

int DepthSprite::depth_at(Point pixel) const {
  if (depths.empty()) return 0;
  for (const std::size_t kind : {0U, 1U}) {
    const std::uint32_t end = bitmap->row_starts[to_size(pixel.y + 1)][kind];
    for (std::uint32_t i = bitmap->row_starts[to_size(pixel.y)][kind]; i < end; ++i) {
      const int lane = pixel.x - bitmap->places[i].x;
      if (lane >= 0 && lane < Chunk::width) return depths[i].depths[to_size(lane)];
    }
  }
  return 0;
}

DepthSprite::DepthSprite(Surface picture, std::span<const float> heights)
    : own(new Picture{std::move(picture)}),
      bitmap(&own->bitmap),
      depths(heights.empty() ? std::vector<ChunkDepth>() : depths_by(*bitmap, [&](Point pixel) {
        return 1.0 * heights[to_size(pixel.y * own->pixels.size().width + pixel.x)] *
               depth_per_cell / depth_step;
      })) {}

DepthSprite::DepthSprite(const DepthSprite& whole, int level, Rim rim)
    : own(new Picture{shrunk_picture(texels_of(whole.bitmap->pixels), level, rim)}),
      bitmap(&own->bitmap),
      translucent(whole.translucent) {
  if (whole.depths.empty()) return;
  // A pixel is as near as the nearest of the most opaque ones in its square.
  const Size size = own->pixels.size();
  std::vector<std::uint32_t> ranks(to_size(area_of(size)));
  const auto rank_at = [&](int x, int y) -> std::uint32_t& {
    return ranks[to_size(std::max(y, 0) * size.width + std::max(x, 0))];
  };
  for (std::size_t i = 0; i < whole.depths.size(); ++i) {
    const ChunkPlace place = whole.bitmap->places[i];
    for (int lane = 0; lane < Chunk::width; ++lane) {
      const std::uint32_t pixel = whole.bitmap->chunks[i].pixels[to_size(lane)];
      if (pixel == 0) continue;
      std::uint32_t& rank = rank_at((place.x + lane) >> level, place.y >> level);
      rank = std::max(rank, (1 + (pixel >> 30)) << 16 |
                                static_cast<std::uint32_t>(whole.depths[i].depths[to_size(lane)]));
    }
  }
  depths = depths_by(*bitmap, [&](Point pixel) {
    const auto [x, y] = pixel;
    const std::uint32_t rank =
        rank_at(x, y) != 0
            ? rank_at(x, y)
            : std::max({rank_at(x - 1, y), rank_at(x, y - 1), rank_at(x - 1, y - 1)});
    return 1.0 * (rank & 0xFFFF) / depth_step;
  });
}

Rim rim_for(const world::SpriteShape& form) {
  if (form.fills_base || form.covers_floor || form.has_floor) return Rim::wide;
  return form.look == Look::upright ? Rim::soft : Rim::firm;
}

DepthSprite::DepthSprite(const WorldState& world, TypeId type, int frame, bool on_slope)
    : bitmap(&SpriteAccess::bitmap(world.types[type].type.sprite, frame, Orientation::upright)),
      translucent(bitmap->row_starts.back()[0] * std::size_t{16} < bitmap->chunks.size()) {
  const world::SpriteShape& form = world.types[type].form;
  const Sprite& drawn = world.types[type].type.depth;
  if (form.look == Look::flat) return;
  depths = drawn.frame_count() > 0 ? drawn_depths(*bitmap, drawn.pixels(frame), form.size.z)
                                   : box_depths(*bitmap, form, world.lattice, on_slope);
}

}  // namespace rhomb::iso
