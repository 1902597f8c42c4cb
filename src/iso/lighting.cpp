#include "iso/lighting.hpp"

#include <cmath>

#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

using light::Lamps;

constexpr Size tile_size{64, 16};
/// Spots count from the corner of such a square of the picture, whichever part of it is drawn.
constexpr int region = 2048;
/// Pixels count as so much nearer than they are, which takes them off the boxes that they show.
constexpr int depth_bias = 10;
/// Further out a lamp is a speck, and a whole world's may be in view.
constexpr int last_level_with_shadows = 2;

}  // namespace

struct Lighting::Work {
  Spots spots;

  std::vector<std::size_t> in_rows;  // Lamps.
  std::vector<const Lamps::Lamp*> near;
  std::vector<std::uint8_t> levels;
  std::vector<std::uint32_t> corners;
  FogPatches fog;
  std::uint32_t on_void;
};

std::uint32_t light_on_background(const Sight& sight) {
  return sight.fog ? 0 : light::ambient_of(*sight.world);
}

Rect bounds_of(const Lamps::Lamp& lamp, const world::Lattice& lattice) {
  const Transform& to_pixels = lattice.to_pixels();
  const Vec3 across{to_pixels.x_axis.x, to_pixels.y_axis.x, 0};
  const Vec3 down{to_pixels.x_axis.y, to_pixels.y_axis.y, lattice.z_unit()};
  const Vec2 reach =
      Vec2{std::sqrt(dot(across, across)), std::sqrt(dot(down, down))} * lamp.radius.to_double();
  return Extent{-reach, reach}.moved(lattice.project(lamp.place)).grown(1).pixels();
}

void Lighting::gather(const Sight& sight, const Rect& area, Figures& figures) {
  const WorldState& world = *sight.world;
  fog_ = sight.fog.get();
  on_background_ = light_on_background(sight);
  to_ground_ = sight.lattice().to_ground();
  z_unit_ = sight.lattice().z_unit();
  bounds_.clear();
  // A figure is lit as its middle is, which may be outside.
  Rect around = area;
  for (const DrawItem& stamp : figures.sorted) {
    if (world.things.lights().empty()) break;
    around = unite(unite(around, stamp.bounds), reach_of(stamp, sight));
  }
  const bool has_shadows = sight.level() <= last_level_with_shadows;
  lamps_.gather(world, has_shadows ? sight.casters.get() : nullptr, [&](const Lamps::Lamp& lamp) {
    const Rect bounds = bounds_of(lamp, sight.lattice());
    const bool matters = !intersect(bounds, grown(around, ceil_to_int(z_unit_))).empty();
    if (matters) bounds_.push_back(bounds);
    return matters;
  });
  if (is_plain()) return;
  places_.clear();
  for (const DrawItem& stamp : figures.sorted)
    places_.push_back(world.shown(stamp.thing.slot) +
                      Offset{0, 0, std::min<Fixed>(world.types[stamp.type].form.size.z * 0.5, 1)});
  lamps_.light(places_, lights_, kernels_for(Simd::best));
  for (std::size_t i = 0; i < places_.size(); ++i) {
    DrawItem& stamp = figures.sorted[i];
    const int presence = FogData::presence_at(stamp.fog_level);
    stamp.light = (dimmed(stamp.is_highlight ? full_light : lights_[i],
                          static_cast<std::uint32_t>(stamp.fog_level * presence / 255)) &
                   ~alpha_bits) |
                  static_cast<std::uint32_t>(128 * presence / 255) << 24;
  }
}

std::optional<int> Lighting::find_fog(Vec3 origin, Work& work) const {
  const Spots& spots = work.spots;
  const auto reach = [&](std::size_t axis) {
    return std::abs(spots.reach[0][axis]) + std::abs(spots.reach[1][axis]) +
           std::abs(spots.reach[2][axis]) + 1.0 / 64;
  };
  work.fog = fog_->patches_about(origin,
                                 Extent{{-reach(0), -reach(1)}, {reach(0), reach(1)}}.moved(
                                     {spots.centre[0], spots.centre[1]}),
                                 work.levels, work.corners);
  const bool is_even = std::ranges::count(work.levels, work.levels[0]) == count_of(work.levels);
  return is_even ? std::optional<int>(work.levels[0]) : std::nullopt;
}

void Lighting::apply_to_tile(const DepthCanvas& tile, Point corner, Work& work,
                             const Kernels& kernels) const {
  const std::uint32_t ambient = lamps_.ambient();
  const auto apply_evenly = [&](std::uint32_t light) {
    if (light != full_light || work.on_void != full_light)
      kernels.light_rows(tile, &light, true, work.on_void);
  };
  work.near.clear();
  for (const std::size_t lamp : work.in_rows) {
    if (!intersect(bounds_[lamp], tile.area).empty()) work.near.push_back(&lamps_.all()[lamp]);
  }
  if (work.near.empty() && fog_ == nullptr) return apply_evenly(ambient);
  const auto [least, most] = kernels.lit_depth_range(tile);
  if (least > most) return apply_evenly(full_light);

  const Vec2 ground = to_ground_(to_vec2(corner) + Vec2{0.5, 0.5});
  const Vec3 origin{ground.x, ground.y, 0};
  const Vec3 across{to_ground_.x_axis.x, to_ground_.x_axis.y, 0};
  const Vec3 down{to_ground_.y_axis.x, to_ground_.y_axis.y, 0};
  const Vec3 nearer = (down * z_unit_ + up(1)) * (1.0 / depth_per_cell);
  const Point first = tile.area.corner() - corner;
  const Vec3 half{(tile.area.width - 1) / 2.0, (tile.area.height - 1) / 2.0, (most - least) / 2.0};
  Spots& spots = work.spots;
  spots.centre = to_float3(across * (first.x + half.x) + down * (first.y + half.y) +
                           nearer * (least + half.z + depth_bias));
  spots.reach = {to_float3(across * half.x), to_float3(down * half.y), to_float3(nearer * half.z)};
  const std::optional<int> fog = fog_ != nullptr ? find_fog(origin, work) : 255;
  std::erase_if(work.near,
                [&](const Lamps::Lamp* lamp) { return !Lamps::reaches(*lamp, origin, spots); });
  if (fog && (*fog == 0 || work.near.empty()))
    return apply_evenly(dimmed(ambient, static_cast<std::uint32_t>(*fog)));

  kernels.place_slanted(
      tile,
      {first, to_float3(across), to_float3(down), static_cast<float>(z_unit_ / depth_per_cell),
       1.0F / depth_per_cell, to_float3(nearer * depth_bias)},
      ambient, spots);
  for (const Lamps::Lamp* lamp : work.near) lamps_.shine(*lamp, origin, spots, kernels);
  if (!fog) {
    kernels.dim_by_fog(work.fog, spots);
  } else if (*fog < 255) {
    std::array<std::uint8_t, Spots::most> levels;
    levels.fill(static_cast<std::uint8_t>(*fog));
    kernels.cover(spots.lights.data(), levels.data(), spots.count);
  }
  kernels.light_rows(tile, spots.lights.data(), false, work.on_void);
}

void Lighting::apply(const DepthCanvas& canvas, bool has_background, const Kernels& kernels) const {
  Work work;
  work.on_void = has_background ? on_background_ : full_light;
  const Rect& area = canvas.area;
  const auto corner_of = [](int pixel) { return floor_div(pixel, region) * region; };
  for (int y = area.y, bottom = 0; y < area.bottom(); y = bottom) {
    bottom = std::min({y + tile_size.height, corner_of(y) + region, area.bottom()});
    work.in_rows.clear();
    for (std::size_t lamp = 0; lamp < bounds_.size(); ++lamp) {
      if (bounds_[lamp].y < bottom && bounds_[lamp].bottom() > y) work.in_rows.push_back(lamp);
    }
    for (int x = area.x, right = 0; x < area.right(); x = right) {
      right = std::min({x + tile_size.width, corner_of(x) + region, area.right()});
      apply_to_tile(canvas.part(Rect::from_edges(x, y, right, bottom)),
                    {corner_of(x), corner_of(y)}, work, kernels);
    }
  }
}

}  // namespace rhomb::iso
