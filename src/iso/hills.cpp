#include "iso/hills.hpp"

#include <algorithm>
#include <cmath>

#include "iso/cliffs.hpp"

namespace rhomb::iso {
namespace {

constexpr int widest_block = 512;
constexpr int margin = GroundSlab::margin;

/// By how many pixels the ground may leave a straight line across some rows.
double sag_across(const WorldState& world, const world::Lattice& lattice, int rows) {
  const Vec2 step = lattice.to_ground().y_axis;
  const double cells = rows * (std::abs(step.x) + std::abs(step.y));
  const double bend = world.heights.roughness().to_double() * lattice.z_unit();
  const double curve = bend * cells * cells / 8;
  return world.heights.smoothing() == Smoothing::spline ? 1.5 * curve : curve + bend * cells / 4;
}

GroundBlock lighting_of(const Sight& sight) {
  const WorldState& world = *sight.world;
  const double z_unit = sight.lattice().z_unit();
  const double strength = 128 * world.options.hill_shading;
  const Vec2 sun = sight.lattice().step_to_pixels()(world.lattice.away_from_sun());
  GroundBlock block{};
  block.has_cliffs = world.heights.smoothing() == Smoothing::steps;
  block.depth_per_pixel = static_cast<float>(depth_per_cell / z_unit);
  block.light_x = static_cast<float>(strength / z_unit * sun.x);
  block.light_y = static_cast<float>(strength / z_unit * sun.y);
  block.darkest = static_cast<float>(128 - 0.7 * strength);
  block.brightest = static_cast<float>(128 + 0.45 * strength);
  return block;
}

}  // namespace

int slab_rows_for(const WorldState& world, const world::Lattice& lattice) {
  if (world.heights.is_level() || world.heights.smoothing() == Smoothing::steps) return 1;
  int rows = most_slab_rows;
  while (rows > 1 && sag_across(world, lattice, rows) > 1) rows /= 2;
  return rows;
}

void HillDrawer::evaluate(int y, std::vector<float>& heights) {
  heights.resize(to_size(block_.stride + 2 * BandBuffer::line));
  rows_.evaluate({block_.area.x - margin, y}, block_.area.width + 2 * margin, heights.data());
}

// The slabs that can reach the block, found from the heights of a few rows.
Rect HillDrawer::find_source(const Sight& sight) {
  const WorldState& world = *sight.world;
  const Rect& area = block_.area;
  world::HeightRange range =
      world.heights.range(ground_box(sight.lattice(), Extent::of(ground_under(sight, area))));
  if (block_.has_cliffs) range.add(0);
  const int stride = block_.has_cliffs ? 1 : 4 * sight.slab_rows;
  const double slack = block_.has_cliffs ? 1 : 2 * sag_across(world, sight.lattice(), stride) + 1;
  const double z_unit = sight.lattice().z_unit();
  const int first =
      floor_div(floor_to_int(area.y + range.low.to_double() * z_unit) - 1, stride) * stride;
  const int last =
      ceil_div(ceil_to_int(area.bottom() + range.high.to_double() * z_unit) + 1, stride) * stride;
  const auto rows_on_screen = [&](int y) {
    evaluate(y, upper_);
    const auto [low, high] = kernels_->extremes(upper_.data() + margin, area.width);
    return std::pair(y - static_cast<double>(high) - slack, y - static_cast<double>(low) + slack);
  };
  int top = first;
  while (top < last && rows_on_screen(top + stride).second < area.y) top += stride;
  int bottom = last;
  while (bottom > top && rows_on_screen(bottom - stride).first > area.bottom()) bottom -= stride;
  return {area.x, top, area.width, bottom - top};
}

bool HillDrawer::draw_flat(std::span<const DrawItem> ground, const Rect& source) {
  // With no rows there is still one, which is fetched from and not shown.
  const Rect rows{source.x, source.y, source.width, std::max(source.height, 1)};
  flat_.resize(std::max(flat_.size(), to_size(block_.stride * rows.height + Chunk::width)));
  const BandBuffer flat{flat_.data(), block_.stride, rows};
  block_.flat = flat;
  kernels_->fill(flat.pixels, static_cast<int>(flat.stride * rows.height), 0);
  const auto flush = [&] {
    kernels_->draw_chunks(flat.pixels, flat.stride, runs_);
    runs_.clear();
  };
  bool found = false;
  for (const DrawItem& stamp : ground) {
    const Rect part = intersect(stamp.bounds, source);
    if (part.empty()) continue;
    found = true;
    if (stamp.blend != BlendMode::normal) {
      flush();
      for_each_piece(
          stamp, part,
          [&](Point start, int count, const Chunk& colors, const ChunkDepth& /*depths*/) {
            kernels_->composite(flat.at(start), colors.pixels.data(), count, stamp.factor,
                                stamp.blend, false);
          });
    } else if (stamp.art != nullptr) {
      runs_.emplace_back().place(*stamp.art->bitmap, stamp.corner, part, rows, stamp.factor);
    } else {
      kernels_->paint_face(flat, {stamp.faces->faces.front(), stamp.foot, 0, stamp.factor});
    }
  }
  flush();
  return found;
}

void HillDrawer::draw(const Sight& sight, std::span<const DrawItem> ground,
                      const DepthCanvas& canvas, std::optional<std::uint32_t> background) {
  const Rect& whole = canvas.area;
  const int width = ceil_div(whole.width, ceil_div(whole.width, widest_block));
  block_ = lighting_of(sight);
  block_.stride = std::ptrdiff_t{ceil_div(width, BandBuffer::line) | 1} * BandBuffer::line;
  rows_.start(*sight.world, sight.lattice(), sight.level());
  for (int x = whole.x; x < whole.right(); x += width) {
    block_.area = intersect(whole, {x, whole.y, width, whole.height});
    relief_.resize(std::max(relief_.size(), to_size(block_.stride * whole.height)));
    block_.relief = relief_.data();
    kernels_->fill(reinterpret_cast<std::uint32_t*>(block_.relief),
                   static_cast<int>(block_.stride * whole.height),
                   static_cast<std::uint32_t>(no_ground));

    const Rect source =
        ground.empty() ? Rect{x, whole.y, block_.area.width, 0} : find_source(sight);
    const bool has_ground = draw_flat(ground, source);
    evaluate(source.y, lower_);
    for (int y = source.y; y < source.bottom() && has_ground; y += sight.slab_rows) {
      upper_.swap(lower_);
      evaluate(y + sight.slab_rows, lower_);
      kernels_->raise_slab(block_,
                           {y, sight.slab_rows, upper_.data() + margin, lower_.data() + margin});
    }
    kernels_->color_ground(block_, canvas.part(block_.area), background ? &*background : nullptr);
    if (block_.has_cliffs) color_cliffs(sight, block_, canvas.part(block_.area));
  }
}

}  // namespace rhomb::iso
