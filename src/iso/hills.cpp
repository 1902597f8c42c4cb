#include "iso/hills.hpp"

#include <algorithm>
#include <cmath>

#include "iso/cliffs.hpp"

namespace rhomb::iso {
namespace {

constexpr int slice_rows = 32;

/// Whether any of a slice of flat ground can be raised into `area`.
bool may_show(const WorldState& world, const Rect& slice, const Rect& area) {
  const auto meets = [&](Fixed low, Fixed high) {
    const double z_unit = world.lattice.z_unit();
    return slice.bottom() + 2 - low.to_double() * z_unit > area.y &&
           slice.y - 2 - high.to_double() * z_unit < area.bottom();
  };
  world::HeightRange range = world.heights.range();
  if (meets(range.high, range.low)) return true;
  range = world.heights.range(ground_box(world.lattice, Extent::of(slice).grown(1)));
  if (world.heights.smoothing() == Smoothing::steps) range.add(0);
  return meets(range.low, range.high);
}

/// Light comes from the upper left.
GroundRow lighting_of(const WorldState& world) {
  const auto length = [](Vec2 step) { return std::sqrt(step.x * step.x + step.y * step.y); };
  const Transform& to_ground = world.lattice.to_ground();
  const double z_unit = world.lattice.z_unit();
  const double strength = 128 * world.options.hill_shading;
  GroundRow row{};
  row.stretches = world.heights.smoothing() != Smoothing::steps;
  row.depth_per_pixel = static_cast<float>(depth_per_cell / z_unit);
  row.light_x = static_cast<float>(strength * 1.0 / z_unit / length(to_ground.x_axis));
  row.light_y = static_cast<float>(strength * 0.45 / z_unit / length(to_ground.y_axis));
  row.darkest = static_cast<float>(128.5 - 0.7 * strength);
  row.brightest = static_cast<float>(128.5 + 0.45 * strength);
  return row;
}

}  // namespace

void HillDrawer::draw(const Sight& sight, std::span<const Stamp> ground,
                      const DepthCanvas& canvas) {
  const Rect source = ground_under(*sight.world, canvas.area);
  const int count = ceil_div(source.height, slice_rows);
  slices_.resize(std::max(slices_.size(), to_size(count)));
  for (std::vector<std::uint32_t>& slice : slices_) slice.clear();
  commands_.background = 0;
  commands_.commands.clear();
  for (const Stamp& stamp : ground) {
    const Rect part = intersect(stamp.bounds, source);
    if (part.empty()) continue;
    for (int i = (part.y - source.y) / slice_rows; i <= (part.bottom() - 1 - source.y) / slice_rows;
         ++i) {
      slices_[to_size(i)].push_back(static_cast<std::uint32_t>(commands_.commands.size()));
    }
    commands_.commands.push_back({.bounds = stamp.bounds,
                                  .bitmap = stamp.art->bitmap,
                                  .corner = stamp.corner,
                                  .color = stamp.factor,
                                  .blend = stamp.blend});
  }

  const int stride = source.width + Canvas::line;
  flat_.resize(to_size(stride * slice_rows));
  for (std::vector<float>& row : heights_) row.resize(to_size(stride + 2 * Canvas::line));
  next_row_.reset();
  HeightRows rows(*sight.world, *kernels_);
  const bool has_cliffs = sight.world->heights.smoothing() == Smoothing::steps;
  for (int i = 0; i < count; ++i) {
    const Canvas flat{
        flat_.data(), stride,
        intersect(source, {source.x, source.y + i * slice_rows, source.width, slice_rows})};
    if ((slices_[to_size(i)].empty() && !has_cliffs) ||
        !may_show(*sight.world, flat.area, canvas.area))
      continue;
    drawer_.draw(commands_, slices_[to_size(i)], flat);
    raise(sight, flat, canvas, rows);
  }
}

void HillDrawer::raise(const Sight& sight, const Canvas& flat, const DepthCanvas& canvas,
                       HeightRows& rows) {
  const auto heights_of = [&](int y) { return heights_[to_size(y - floor_div(y, 3) * 3)].data(); };
  const auto evaluate = [&](int y) {
    rows.evaluate({flat.area.x - 1, y}, flat.area.width + 2, heights_of(y));
  };
  if (next_row_ != flat.area.y) {
    evaluate(flat.area.y - 1);
    evaluate(flat.area.y);
  }
  GroundRow row = lighting_of(*sight.world);
  for (int y = flat.area.y; y < flat.area.bottom(); ++y) {
    evaluate(y + 1);
    row.pixels = flat.at({flat.area.x, y});
    row.above = heights_of(y - 1) + 1;
    row.heights = heights_of(y) + 1;
    row.below = heights_of(y + 1) + 1;
    row.y = y - canvas.area.y;
    kernels_->raise_ground(canvas, row);
    if (!row.stretches) draw_cliffs(sight, canvas, row);
  }
  next_row_ = flat.area.bottom();
}

}  // namespace rhomb::iso
