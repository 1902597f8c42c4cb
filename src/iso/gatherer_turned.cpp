// In a turned world, floors and blocks are faces, and only what is upright stays a sprite.

#include <algorithm>

#include "iso/gatherer.hpp"

namespace rhomb::iso {
namespace {

/// Goes over the squares whose middles show in an extent at z = 0, row by row.
template <typename Visit>
void for_each_square(const world::Lattice& lattice, const Extent& pixels, const Visit& visit) {
  const Transform& to_pixels = lattice.to_pixels();
  const Extent ground = pixels.through(lattice.to_ground());
  for (int y = ceil_to_int(ground.low.y - 0.5); y + 0.5 <= ground.high.y; ++y) {
    const Vec2 start = to_pixels.offset + to_pixels.y_axis * (y + 0.5);
    double low = ground.low.x;
    double high = ground.high.x;
    const auto keep_within = [&](double from, double to, double step) {
      if (std::abs(step) < 1e-9) return;
      low = std::max(low, (step > 0 ? from : to) / step);
      high = std::min(high, (step > 0 ? to : from) / step);
    };
    keep_within(pixels.low.x - start.x, pixels.high.x - start.x, to_pixels.x_axis.x);
    keep_within(pixels.low.y - start.y, pixels.high.y - start.y, to_pixels.x_axis.y);
    for (int x = ceil_to_int(low - 0.5); x + 0.5 <= high; ++x)
      visit(Cell{x, y}, start + to_pixels.x_axis * (x + 0.5));
  }
}

}  // namespace

std::vector<DrawItem>* Gatherer::place_floor(DrawItem& stamp, const Faces& floor, Vec2 pixel,
                                             bool on_ground, Fixed z) {
  if (!place_faces(stamp, sight_, floor, on_ground ? pixel : raised(pixel, z),
                   on_ground ? ground_ : area_))
    return nullptr;
  stamp.is_flat = true;
  stamp.depth = depth_of(on_ground ? 0 : z);
  return &list_for(on_ground && hilly_, on_ground);
}

void Gatherer::find_turned_thing(std::uint32_t number, Order order) {
  const Thing& thing = world_.things.shown(number).thing;
  const world::SpriteShape& form = world_.types[thing.type].form;
  const Vec2 pixel = lattice_.project(Position{thing.position.x, thing.position.y});
  const double scale = world_.things[number].look.scale;
  const Extent reach = form.sweep.on(lattice_).through(Transform::scaling(scale, scale)).grown(1);
  DrawItem stamp;
  if (!(reach.moved(pixel).meets(Extent::of(ground_)) ||
        reach.moved(raised(pixel, thing.position.z)).meets(Extent::of(area_))) ||
      !take_thing(stamp, sight_, number))
    return;
  const ArtCache::View& view =
      sight_.view(thing.type, world_.frame_of(number, sight_.milliseconds, sight_.toward_viewer()));
  if (DrawItem floor = stamp; !view.floor.faces.empty() && !(thing.door && thing.door->open > 0)) {
    if (auto* list = place_floor(floor, faces_of(sight_, number, true, out_.made_faces), pixel,
                                 is_on_ground(thing.position), thing.position.z))
      loose_.push_back({order, list, floor});
  }
  if (world_.types[thing.type].shows_mesh(true)) return;
  stamp.depth = depth_of(thing.position.z);
  if (view.solid->is_upright
          ? place_thing(stamp, sight_, thing.position.z, area_)
          : place_faces(stamp, sight_, faces_of(sight_, number, false, out_.made_faces),
                        raised(pixel, thing.position.z), area_))
    loose_.push_back({order, &out_.tested, stamp});
}

void Gatherer::add_turned_plane(const world::TilePlane& plane) {
  const bool hexagonal = lattice_.shape() == GridShape::hexagonal;
  const Vec2 shift = lattice_.step_to_pixels()(world_.lattice.step_to_ground()(plane.shift));
  world::Sweep sweep = plane.sweep();
  if (hexagonal) sweep.ground = sweep.ground.grown(0.5);
  Extent middles = plane_area(plane).reached_by(sweep.on(lattice_).moved(shift));
  const Extent used = lattice_.geometry()
                          .bounds(plane.used())
                          .through(lattice_.to_pixels() * world_.lattice.to_ground());
  middles = middles.within(used);
  DrawItem stamp = item_for(plane.plane);
  stamp.plane = &plane;
  for_each_square(lattice_, middles, [&](Cell square, Vec2 middle) {
    stamp.cell = lattice_.cell_of(square);
    stamp.type = plane[stamp.cell];
    if (world_.types[stamp.type].frames == 0) return;
    add_turned_tile(stamp,
                    (hexagonal ? lattice_.project(lattice_.centre(square)) : middle) + shift);
  });
}

void Gatherer::add_turned_tile(DrawItem stamp, Vec2 centre) {
  stamp.type = world_.shown_for(stamp.type, stamp.cell);
  const world::TypeEntry& type = world_.types[stamp.type];
  if (!is_chosen(type)) return;
  const int frame = sight_.tile_frame(type);
  const ArtCache::View& view = sight_.view(stamp.type, frame);
  const Vec2 pixel = centre + lattice_.project(type.form.from_centre);
  Fixed z = *stamp.plane->plane.z;
  const bool on_ground = z == 0;
  const bool stands = view.solid->is_upright || !view.solid->block.empty();
  std::optional<Position> foot;
  if (hilly_ && (stands || !on_ground)) {
    foot = world_.foot_of(*stamp.plane, stamp.cell, stamp.type);
    z = foot->z - type.form.from_centre.z;
  }
  if (std::vector<DrawItem>* list = place_floor(stamp, view.floor, pixel, on_ground, z))
    list->push_back(stamp);
  if (!stands || type.shows_mesh(true)) return;
  stamp.depth = depth_of(z + type.form.from_centre.z);
  stamp.is_flat = false;
  const Vec2 corner = type.pivot ? centre + lattice_.project(*type.pivot) -
                                       world_.lattice.project(*type.pivot) - type.form.cell_centre
                                 : pixel - type.form.foot;
  if (view.solid->is_upright
          ? place_sprite(stamp, sight_, frame, raised(corner, z), area_, foot ? &*foot : nullptr)
          : place_faces(stamp, sight_, view.block, raised(pixel, z), area_))
    out_.tested.push_back(stamp);
}

}  // namespace rhomb::iso
