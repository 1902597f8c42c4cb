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
  if (stamp.art != nullptr) return sight.shrunk(Extent::of(form.visible)).moved(stamp.corner);
  return sight.shrunk(
      form.sweep.on(sight.whole_lattice()).moved(stamp.foot * (1 / sight.scale())).grown(1));
}

bool take_thing(DrawItem& stamp, const Sight& sight, std::uint32_t slot) {
  const Thing& thing = sight.world->things.shown(slot).thing;
  stamp.type = thing.type;
  stamp.factor = factor_of(thing.tint, thing.opacity);
  stamp.blend = thing.blend;
  stamp.storey = *thing.storey;
  stamp.thing = sight.world->things.id_of(slot);
  return world::is_shown(thing) && stamp.storey <= sight.top_storey;
}

bool place_thing(DrawItem& stamp, const Sight& sight, Fixed z, const Rect& area) {
  const WorldState& world = *sight.world;
  const Thing& thing = world.things.shown(stamp.thing.slot).thing;
  const world::TypeEntry& type = world.types[thing.type];
  const Position shown = world.shown(stamp.thing.slot);
  z += shown.z - thing.position.z;
  const Vec2 corner = sight.whole_lattice().project(Position{shown.x, shown.y, z}) - type.form.foot;
  const int frame = world.frame_of(stamp.thing.slot, sight.milliseconds, sight.toward_viewer());
  const Offset slide = world::slide_of(thing, type.form.size);
  if (!place_sprite(stamp, sight, frame,
                    thing.door ? corner + world.lattice.project(slide) : corner, area,
                    &thing.position))
    return false;
  if (thing.door)
    stamp.bounds = intersect(
        stamp.bounds, sight.shrunk(Extent::of(type.form.visible.moved(world::snapped(corner)))));
  stamp.depth = depth_of(z + slide.z);
  return true;
}

Box things_near(const Sight& sight, const Rect& area, world::HeightRange heights) {
  const world::ThingStore& things = sight.world->things;
  const world::Lattice& lattice = sight.whole_lattice();
  return ground_box(lattice, lowered(lattice, area, heights)
                                 .reached_by(sight.is_turned() ? things.swept_overhang().on(lattice)
                                                               : things.overhang()));
}

}  // namespace rhomb::iso
