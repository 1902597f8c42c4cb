#include "iso/draw_items.hpp"

#include <algorithm>

#include "pixel/commands.hpp"
#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

/// A rough and quick test, by a few cells around.
bool is_on_slope(const WorldState& world, Position foot) {
  if (world.heights.is_level() || world.heights.smoothing() == Smoothing::steps) return false;
  const Cell square{foot.x.floor(), foot.y.floor()};
  const Fixed own = world.heights.of_square(square);
  return std::ranges::any_of(
      std::array<Cell, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, [&](Cell step) {
        return world.heights.of_square({square.x + step.x, square.y + step.y}) != own;
      });
}

/// `foot` is the pixel of its picture that lies at `pixel`.
bool place_scaled(DrawItem& stamp, const Sight& sight, int frame, Vec2 foot, Vec2 pixel,
                  const Rect& area) {
  const world::SpriteShape& form = sight.world->types[stamp.type].form;
  const int steps = steps_of(sight.world->things[stamp.thing.slot].look.scale);
  const double scale = 1.0 * steps / scale_steps;
  if (!Extent::of(form.visible)
           .moved(-foot)
           .through(Transform::scaling(scale, scale))
           .moved(pixel)
           .grown(2)
           .meets(Extent::of(area)))
    return false;
  const PlacedArt& scaled = sight.art->scaled(stamp.type, frame, foot, steps, sight.level());
  if (!scaled.art) return false;
  place_art(stamp, sight, *scaled.art, world::snapped(pixel) + scaled.corner);
  stamp.is_flat = form.look == Look::flat;
  return true;
}

/// How much nearer than its place an attached picture counts.
Fixed lift_of(const WorldState& world, std::uint32_t slot, Vec2 foot) {
  const world::ThingStore::Slot& own = world.things[slot];
  const world::SpriteShape& form = world.types[own.thing.type].form;
  if (!own.figure) return 0;
  // So that a slope does not cut it.
  if (form.look == Look::flat) return 0.25;
  const world::ThingStore::Slot& parent = world.things[own.thing.parent.slot];
  // Scenery has left its depth, which a layer must pass.
  const Fixed past = own.look.is_layer && !parent.figure && own.thing.order > 0
                         ? world.types[parent.thing.type].form.size.x
                         : 0;
  return past + std::max(foot.y - form.foot.y, 0.0) * own.look.scale / world.lattice.z_unit();
}

}  // namespace

std::pair<std::uint32_t, int> DrawItem::at(Point pixel) const {
  if (!bounds.contains(pixel)) return {};
  if (art != nullptr) {
    const Point own = pixel - corner;
    return {words_of(art->bitmap->pixels, own.y)[own.x], depth + art->depth_at(own)};
  }
  std::pair<std::uint32_t, int> found{0, no_depth};
  for (const Face& face : faces->faces) {
    const FaceRun run(face, foot, depth, factor);
    run.for_each_row(Rect::at(pixel, {1, 1}), [&](int /*y*/, int /*first*/, int /*end*/) {
      if (run.color_at(pixel) != 0 && run.depth_at(pixel) >= found.second)
        found = {run.color_at(pixel), run.depth_at(pixel)};
    });
  }
  return found;
}

void for_each_piece(const DrawItem& stamp, const Rect& area,
                    const std::function<void(Point, int, const Chunk&, const ChunkDepth&)>& visit) {
  const Rect shown = intersect(stamp.bounds, area);
  if (shown.empty()) return;
  Chunk colors{};
  ChunkDepth depths{};
  if (stamp.art == nullptr) {
    for (int y = shown.y; y < shown.bottom(); ++y) {
      for (int x = shown.x; x < shown.right(); x += Chunk::width) {
        for (std::size_t lane = 0; lane < Chunk::width; ++lane) {
          const auto [color, depth] = stamp.at({x + static_cast<int>(lane), y});
          colors.pixels[lane] = color;
          depths.depths[lane] = static_cast<Depth>(depth - stamp.depth);
        }
        visit({x, y}, std::min(Chunk::width, shown.right() - x), colors, depths);
      }
    }
    return;
  }
  const Bitmap& bitmap = *stamp.art->bitmap;
  const Rect own = shown.moved(-stamp.corner);
  for (const std::size_t kind : {0U, 1U}) {
    const std::uint32_t end = bitmap.row_starts[to_size(own.bottom())][kind];
    for (std::uint32_t i = bitmap.row_starts[to_size(own.y)][kind]; i < end; ++i) {
      const Point place{bitmap.places[i].x, bitmap.places[i].y};
      const int first = std::max(own.x - place.x, 0);
      const int count = std::min(own.right() - place.x, Chunk::width) - first;
      if (count <= 0) continue;
      std::copy_n(bitmap.chunks[i].pixels.begin() + first, count, colors.pixels.begin());
      if (!stamp.art->depths.empty())
        std::copy_n(stamp.art->depths[i].depths.begin() + first, count, depths.depths.begin());
      visit(stamp.corner + place + Point{first, 0}, count, colors, depths);
    }
  }
}

void place_art(DrawItem& stamp, const Sight& sight, const DepthSprite& art, Point corner) {
  const int half = (1 << sight.level()) / 2;
  stamp.art = &art;
  stamp.corner = {(corner.x + half) >> sight.level(), (corner.y + half) >> sight.level()};
  stamp.bounds = art.bitmap->visible.moved(stamp.corner);
}

bool place_sprite(DrawItem& stamp, const Sight& sight, int frame, Vec2 corner, const Rect& area,
                  const Position* foot) {
  const world::SpriteShape& form = sight.world->types[stamp.type].form;
  const Point whole = world::snapped(corner);
  if (intersect(form.visible.moved(whole), area).empty()) return false;
  place_art(stamp, sight,
            sight.art->art(stamp.type, frame, foot != nullptr && is_on_slope(*sight.world, *foot),
                           sight.level()),
            whole);
  stamp.is_flat = form.look == Look::flat;
  return true;
}

bool place_faces(DrawItem& stamp, const Sight& sight, const Faces& faces, Vec2 foot,
                 const Rect& area) {
  const double scale = sight.scale();
  const Extent extent = faces.bounds.moved(foot * scale);
  const Extent whole = Extent::of(area);
  if (!extent.meets({whole.low * scale, whole.high * scale})) return false;
  stamp.faces = &faces;
  stamp.foot = foot * scale;
  stamp.bounds = extent.pixels();
  return true;
}

Rect reach_of(const DrawItem& stamp, const Sight& sight) {
  const world::SpriteShape& form = sight.world->types[stamp.type].form;
  if (const double scale = stamp.thing ? sight.world->things[stamp.thing.slot].look.scale : 1;
      scale != 1) {
    // Whichever frame this is, the others are within so much of it.
    const Rect whole = sight.shrunk(form.sweep.on(sight.whole_lattice()).grown(1));
    const Rect picture = sight.shrunk(Extent::of(form.visible));
    return grown(stamp.bounds,
                 ceil_to_int((scale + 0.1) *
                             std::max({whole.width, whole.height, picture.width, picture.height})));
  }
  if (stamp.art != nullptr) return sight.shrunk(Extent::of(form.visible)).moved(stamp.corner);
  return sight.shrunk(
      form.sweep.on(sight.whole_lattice()).moved(stamp.foot * (1 / sight.scale())).grown(1));
}

bool take_thing(DrawItem& stamp, const Sight& sight, std::uint32_t slot) {
  const world::ThingStore::Slot& own = sight.world->things[slot];
  stamp.type = own.thing.type;
  stamp.factor = factor_of(own.look.tint, own.look.opacity);
  stamp.blend = own.thing.blend;
  stamp.storey = *own.thing.storey;
  stamp.thing = sight.world->things.id_of(slot);
  return sight.shows(slot);
}

bool place_thing(DrawItem& stamp, const Sight& sight, Fixed z, const Rect& area) {
  const WorldState& world = *sight.world;
  const std::uint32_t slot = stamp.thing.slot;
  const world::ThingStore::Slot& own = world.things.shown(slot);
  const Thing& thing = own.thing;
  const world::TypeEntry& type = world.types[thing.type];
  const Position shown = world.shown(slot);
  z += shown.z - thing.position.z;
  const Vec2 foot = own.look.is_layer ? world.things.foot_of(slot) : type.form.foot;
  const Vec2 pixel = sight.whole_lattice().project(Position{shown.x, shown.y, z});
  const int frame = world.frame_of(slot, sight.milliseconds, sight.toward_viewer());
  const Offset slide = world::slide_of(thing, type.form.size);
  const Vec2 slid = thing.door ? pixel + world.lattice.project(slide) * own.look.scale : pixel;
  if (own.look.scale == 1 ? !place_sprite(stamp, sight, frame, slid - foot, area, &thing.position)
                          : !place_scaled(stamp, sight, frame, foot, slid, area))
    return false;
  if (thing.door) {
    const Extent whole = Extent::of(type.form.visible);
    const Transform scaling = Transform::scaling(own.look.scale, own.look.scale);
    stamp.bounds = intersect(
        stamp.bounds,
        sight.shrunk(own.look.scale == 1 ? whole.moved(to_vec2(world::snapped(pixel - foot)))
                                         : whole.moved(-foot).through(scaling).moved(pixel)));
  }
  stamp.depth = depth_of(z + slide.z + (thing.parent ? lift_of(world, slot, foot) : 0));
  return true;
}

const Faces& faces_of(const Sight& sight, std::uint32_t slot, bool of_floor,
                      std::list<Faces>& made) {
  const WorldState& world = *sight.world;
  const world::ThingStore::Slot& own = world.things.shown(slot);
  const ArtCache::View& view =
      sight.view(own.thing.type, world.frame_of(slot, sight.milliseconds, sight.toward_viewer()));
  const Offset slide = world::slide_of(own.thing, world.types[own.thing.type].form.size);
  if (own.look.scale == 1 && slide == Offset{}) return of_floor ? view.floor : view.block;
  return made.emplace_back(of_floor
                               ? floor_faces(*view.solid, sight.lattice(), own.look.scale)
                               : block_faces(*view.solid, sight.lattice(), slide, own.look.scale));
}

Box things_near(const Sight& sight, const Rect& area, world::HeightRange heights) {
  const world::ThingStore& things = sight.world->things;
  const world::Lattice& lattice = sight.whole_lattice();
  return ground_box(lattice, lowered(lattice, area, heights)
                                 .reached_by(sight.is_turned() ? things.swept_overhang().on(lattice)
                                                               : things.overhang()));
}

}  // namespace rhomb::iso
