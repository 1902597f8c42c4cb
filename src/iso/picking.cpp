#include "iso/picking.hpp"

#include <algorithm>

#include "core/trigonometry.hpp"
#include "iso/depth_buffer.hpp"
#include "iso/facet_drawer.hpp"
#include "iso/figures.hpp"
#include "iso/hills.hpp"
#include "iso/scenery.hpp"

namespace rhomb::iso {
namespace {

/// The depth of a stamp at a pixel that it covers. With `faint`, the least trace counts.
std::optional<int> depth_at(const DrawItem& stamp, Point pixel, bool faint = false) {
  const auto [color, depth] = stamp.at(pixel);
  const bool is_missed =
      faint ? color == 0
            : color >> 24 < (stamp.is_translucent() ? 32 : 128) || world::is_shadow(color);
  return is_missed || stamp.factor >> 24 == 0 ? std::nullopt : std::optional(depth);
}

Fixed height_of(int depth) {
  return Fixed(depth & ~1) / depth_per_cell;
}

std::optional<Hit> ground_hit(const Sight& sight, const Scenery& scenery, Point pixel, int& depth) {
  const WorldState& world = *sight.world;
  if (world.heights.is_level()) return std::nullopt;
  DepthBuffer buffer;
  buffer.resize(1, 1);
  const DepthCanvas canvas = buffer.canvas(Rect::at(pixel, {1, 1}));
  HillDrawer hills(kernels_for(Simd::best));
  hills.draw(sight, scenery.ground, canvas, 0);
  depth = *canvas.front;
  if (depth == no_depth) return std::nullopt;

  // The middle of the flat picture's pixel that was raised to here.
  const Point flat{pixel.x, hills.source_row()};
  Hit hit{{}, {}, 0, sight.lattice().unproject(to_vec2(flat) + Vec2{0.5, 0.5}, 0)};
  hit.position.z = height_of(depth);
  hit.cell = world.lattice.cell_at(hit.position);
  hit.normal = to_offset(world.ground_normal(hit.position));
  for (const DrawItem& stamp : scenery.ground) {
    if (depth_at(stamp, flat)) hit.thing = stamp.thing;
  }
  return hit;
}

/// Where nothing is drawn, as under a wall, a level map still has ground.
std::optional<Hit> bare_ground_hit(const Sight& sight, Point pixel) {
  const Position place = sight.lattice().unproject(to_vec2(pixel) + Vec2{0.5, 0.5}, 0);
  const Cell cell = sight.world->lattice.cell_at(place);
  if (!sight.has_country || !sight.world->heights.is_level() || !sight.world->cells.contains(cell))
    return std::nullopt;
  return Hit{{}, cell, 0, place};
}

/// Of the face of a picture's boxes that a place is nearest, among those that face the viewer.
Offset normal_on(const Sight& sight, const DrawItem& stamp, Position place) {
  const world::SpriteShape& form = sight.world->types[stamp.type].form;
  const std::optional<Box> whole = box_of(*sight.world, stamp);
  if (stamp.is_flat || !whole) return {0, 0, 1};
  const Vec2 viewer = direction_of(sight.toward_viewer());
  if (form.look == Look::upright || sight.world->types[stamp.type].is_all_mesh())
    return {viewer.x, viewer.y, 0};
  const Position own =
      Position{} + (place - whole->low) - Offset{form.size.x * 0.5, form.size.y * 0.5};
  std::pair<Fixed, Offset> best{World::max_height, {0, 0, 1}};
  const std::vector<Box> plain{Box::standing({}, form.size)};
  for (const auto& [low, high] : form.boxes.empty() ? plain : form.boxes) {
    const Offset over = own - high;
    const Offset under = low - own;
    const Fixed away = std::max({over.x, over.y, over.z, under.x, under.y, under.z, Fixed(0)});
    for (const auto& [gap, normal] :
         {std::pair<Fixed, Offset>{over.z, {0, 0, 1}},
          viewer.x > 0 ? std::pair(over.x, Offset{1, 0}) : std::pair(under.x, Offset{-1, 0}),
          viewer.y > 0 ? std::pair(over.y, Offset{0, 1}) : std::pair(under.y, Offset{0, -1})}) {
      if (const Fixed off = away + std::max(gap, -gap); off < best.first) best = {off, normal};
    }
  }
  return best.second;
}

Hit item_hit(const Sight& sight, const DrawItem& stamp, Point pixel, int depth) {
  const WorldState& world = *sight.world;
  Hit hit{world::picked_for(world, stamp.thing),
          {},
          stamp.storey,
          sight.lattice().unproject(to_vec2(pixel) + Vec2{0.5, 0.5}, height_of(depth))};
  const world::SpriteShape& form = world.types[stamp.type].form;
  Position inside = hit.position;
  if (const std::optional<Box> box = box_of(world, stamp); box && stamp.thing) {
    // A side of a box that ends on a cell's edge is not in the next cell.
    const Fixed least = Fixed::from_raw(1);
    inside.x = std::max(std::min(inside.x, box->high.x - least), box->low.x);
    inside.y = std::max(std::min(inside.y, box->high.y - least), box->low.y);
  }
  hit.normal = normal_on(sight, stamp, hit.position);
  const bool own_cell = stamp.plane != nullptr && (form.look != Look::flat || form.size.x <= 1);
  hit.cell = own_cell ? stamp.cell : world.lattice.cell_at(inside);
  return hit;
}

}  // namespace

std::optional<Box> box_of(const WorldState& world, const DrawItem& stamp) {
  if (stamp.thing) return world.things.shown(stamp.thing.slot).box;
  if (stamp.plane != nullptr) return world.box_of(*stamp.plane, stamp.cell, stamp.type);
  return std::nullopt;
}

std::optional<Hit> pick(const Sight& sight, Point pixel) {
  Scenery scenery;
  Figures figures;
  scenery.gather_items(sight, Rect::at(pixel, {1, 1}));
  figures.gather(sight, Rect::at(pixel, {1, 1}));

  int surface = no_depth;
  std::optional<Hit> hit = ground_hit(sight, scenery, pixel, surface);
  for (const std::vector<DrawItem>* stamps : {&scenery.painted, &scenery.tested, &figures.sorted}) {
    if (stamps == &scenery.tested)
      FacetDrawer(kernels_for(Simd::best)).pick(sight, pixel, surface, hit);
    for (const DrawItem& stamp : *stamps) {
      // Soft seams between floor tiles are no gaps.
      const std::optional<int> depth =
          depth_at(stamp, pixel,
                   !hit && stamp.plane != nullptr && stamp.is_flat &&
                       !(stamp.art == nullptr && stamp.is_translucent()));
      if (!depth || (stamps != &scenery.painted && *depth < surface)) continue;
      // A tile that stands may have a floor of its own.
      if (stamp.plane != nullptr && *depth > stamp.depth + 2 &&
          !world::admits(sight.filter, sight.world->types[stamp.type]))
        continue;
      if (stamps != &figures.sorted) surface = *depth;
      hit = item_hit(sight, stamp, pixel, *depth);
    }
  }
  return hit || !sight.filter->ground ? hit : bare_ground_hit(sight, pixel);
}

}  // namespace rhomb::iso
