#include "iso/picking.hpp"

#include <algorithm>

#include "iso/depth_buffer.hpp"
#include "iso/hills.hpp"
#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

/// The depth of a stamp at a pixel that it covers.
std::optional<int> depth_at(const Stamp& stamp, Point pixel) {
  if (!stamp.bounds.contains(pixel) || stamp.factor >> 24 == 0) return std::nullopt;
  const Point own = pixel - stamp.corner;
  const std::uint32_t color = words_of(stamp.art->bitmap->pixels, own.y)[own.x];
  if (color >> 24 < (stamp.art->translucent ? 32 : 128) || is_shadow(color)) return std::nullopt;
  return stamp.depth + stamp.art->depth_at(own);
}

int ground_depth(const Sight& sight, const Scenery& scenery, Point pixel) {
  if (sight.world->heights.is_level()) return no_depth;
  DepthBuffer buffer;
  buffer.resize(1, 1);
  const DepthCanvas canvas = buffer.canvas(Rect::at(pixel, {1, 1}));
  *canvas.front = no_depth;
  HillDrawer(kernels_for(Simd::best)).draw(sight, scenery.ground, canvas);
  return *canvas.front;
}

Fixed height_of(int depth) {
  return Fixed(depth & ~1) / depth_per_cell;
}

Hit ground_hit(const WorldState& world, Point pixel, int depth) {
  // The middle of the flat picture's pixel that was raised to here.
  const Fixed z = height_of(depth);
  const int row = ceil_to_int(pixel.y + z.to_double() * world.lattice.z_unit() - 0.25);
  Position position = world.lattice.unproject({pixel.x + 0.5, row + 0.5}, 0);
  position.z = z;
  return {{}, world.lattice.cell_at(position), 0, position};
}

Hit stamp_hit(const WorldState& world, const Stamp& stamp, Point pixel, int depth) {
  Hit hit{stamp.thing,
          {},
          stamp.storey,
          world.lattice.unproject(to_vec2(pixel) + Vec2{0.5, 0.5}, height_of(depth))};
  const world::Form& form = world.types[stamp.type].form;
  Position inside = hit.position;
  if (const std::optional<Box> box = box_of(world, stamp); box && stamp.thing) {
    // A side of a box that ends on a cell's edge is not in the next cell.
    const Fixed least = Fixed::from_raw(1);
    inside.x = std::max(std::min(inside.x, box->high.x - least), box->low.x);
    inside.y = std::max(std::min(inside.y, box->high.y - least), box->low.y);
  }
  const bool own_cell = stamp.plane != nullptr && (form.look != Look::flat || form.size.x <= 1);
  hit.cell = own_cell ? stamp.cell : world.lattice.cell_at(inside);
  return hit;
}

}  // namespace

std::optional<Box> box_of(const WorldState& world, const Stamp& stamp) {
  if (stamp.thing) return world.things[stamp.thing.slot].box;
  if (stamp.plane != nullptr) return world.box_of(*stamp.plane, stamp.cell, stamp.type);
  return std::nullopt;
}

std::optional<Hit> pick(const Sight& sight, Point pixel) {
  const WorldState& world = *sight.world;
  Scenery scenery;
  Figures figures;
  scenery.gather(sight, Rect::at(pixel, {1, 1}));
  figures.gather(sight, Rect::at(pixel, {1, 1}));

  int surface = ground_depth(sight, scenery, pixel);
  std::optional<Hit> hit;
  if (surface != no_depth) {
    hit = ground_hit(world, pixel, surface);
    const Point flat{
        pixel.x, floor_to_int(world.lattice.project(Position{hit->position.x, hit->position.y}).y)};
    for (const Stamp& stamp : scenery.ground) {
      if (depth_at(stamp, flat)) hit->thing = stamp.thing;
    }
  }
  for (const std::vector<Stamp>* stamps : {&scenery.painted, &scenery.tested, &figures.sorted}) {
    for (const Stamp& stamp : *stamps) {
      const std::optional<int> depth = depth_at(stamp, pixel);
      if (!depth || (stamps != &scenery.painted && *depth < surface)) continue;
      if (stamps != &figures.sorted) surface = *depth;
      hit = stamp_hit(world, stamp, pixel, *depth);
    }
  }
  return hit;
}

}  // namespace rhomb::iso
