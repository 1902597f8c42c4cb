#include "iso/changes.hpp"

#include <algorithm>

#include "geometry/decals.hpp"
#include "iso/facet_finder.hpp"
#include "iso/mesh_finder.hpp"

namespace rhomb::iso {
namespace {

/// Where a piece of the flat picture may be once it is raised, with the cliffs under it.
Extent raised(const WorldState& world, const world::Lattice& lattice, const Extent& flat) {
  world::HeightRange range = world.heights.range(ground_box(lattice, flat));
  if (world.heights.smoothing() == Smoothing::steps) range.add(0);
  const double z_unit = lattice.z_unit();
  return {flat.low - Vec2{0, range.high.to_double() * z_unit},
          flat.high - Vec2{0, range.low.to_double() * z_unit}};
}

/// Around the ground in a box and the tiles on it.
Extent extent_of_ground(const Sight& sight, Box box) {
  const WorldState& world = *sight.world;
  if (world.heights.smoothing() == Smoothing::steps) box.low.z = std::min<Fixed>(box.low.z, 0);
  const Extent ground = sight.whole_lattice().project(box);
  Extent extent = ground;
  for (const world::TilePlane& plane : world.planes) {
    if (plane.reach_from_feet().empty()) continue;
    world::Sweep from_feet = plane.sweep();
    from_feet.ground = from_feet.ground.reached_by(from_feet.ground);
    const Extent reach =
        (sight.is_turned() ? from_feet.on(sight.whole_lattice()) : plane.reach_from_feet())
            .moved(world.lattice.project(Offset{0, 0, *plane.plane.z}));
    extent.add({ground.low + reach.low, ground.high + reach.high});
  }
  return extent;
}

/// In whole pixels.
Extent extent_of(const Sight& sight, const world::Change& change) {
  const WorldState& world = *sight.world;
  const world::Lattice& lattice = sight.whole_lattice();
  if (change.of_sector || world.types[change.type].is_textured_box)
    return lattice.project(change.box);
  if (change.type == TypeId::none) return extent_of_ground(sight, change.box);
  const world::TypeEntry& type = world.types[change.type];
  const Position foot = change.box.low + Offset{type.form.size.x * 0.5, type.form.size.y * 0.5, 0};
  const Extent about_foot =
      sight.is_turned()
          ? type.sweep_about_cell.on(lattice).moved(-lattice.project(type.form.from_centre))
          : type.about_cell.moved(type.form.cell_centre - type.form.foot);
  Extent extent = about_foot.moved(lattice.project(foot));
  const bool has_floor =
      sight.is_turned() && (type.form.has_floor || type.form.has_shadow || type.form.is_sunken);
  if ((type.form.look == Look::flat || has_floor) && !world.heights.is_level()) {
    Extent flat = about_foot.moved(lattice.project(Position{foot.x, foot.y}));
    flat.add(
        lattice.project(Box::standing({foot.x, foot.y}, {type.form.size.x, type.form.size.y, 0})));
    extent.add(raised(world, lattice, flat.grown(sight.level() == 0 ? 1 : 3 / sight.scale())));
  }
  return extent;
}

void add_stale(const Rect& pixels, const Rect& area, std::vector<Rect>& stale) {
  if (const Rect shown = intersect(pixels, area); !shown.empty()) stale.push_back(shown);
}

Rect pixels_of(const Sight& sight, const geometry::Polygon& polygon) {
  Extent extent;
  for (const geometry::Vertex& corner : polygon.corners)
    extent.add(pixel_of(sight.lattice(), corner.place));
  return extent.pixels();
}

Rect raised(const Sight& sight, const Rect& flat) {
  return raised(*sight.world, sight.lattice(), Extent::of(flat).grown(1)).grown(1).pixels();
}

/// The facets, meshes and decals that differ between two cuts.
void find_cut_facets(const Sight& lower, const Sight& higher, const Rect& area,
                     std::vector<Rect>& stale) {
  const WorldState& world = *higher.world;
  const auto add = [&](const Rect& pixels) {
    add_stale(grown(pixels, BlockCanvas::side), area, stale);
  };
  const Rect around = BlockCanvas::around(area);
  for (const SceneryMesh& mesh : meshes_in(higher, around)) {
    if (mesh.source.storey > lower.top_storey) add(mesh.bounds);
  }
  for (const int piece : pieces_in(higher, around)) {
    if (is_opened(lower, piece) != is_opened(higher, piece) ||
        world.storey_at(world.sectors.middle_of(piece)) > lower.top_storey)
      add(extent_of_piece(higher, piece).pixels());
  }
  for_each_facet(higher, around, {},
                 [&](const geometry::Polygon& polygon, const FacetOwner& owner) {
                   if (*world.things[owner.thing.slot].thing.storey > lower.top_storey)
                     add(pixels_of(higher, polygon));
                 });
  geometry::for_each_decal(world, [&](std::uint32_t slot, Fixed reach) {
    const Thing& thing = world.things[slot].thing;
    if (*thing.storey > lower.top_storey) add(pixels_near(higher, thing.position, reach));
  });
}

void find_animated_facets(const Sight& sight, std::int64_t before, const Rect& area,
                          std::vector<Rect>& stale) {
  const world::Optics& optics = sight.world->optics;
  std::vector<const Skin*> changed;
  for (int material = 0; material < count_of(optics.materials); ++material) {
    const int now = optics.frame_of(material, sight.milliseconds);
    if (now != optics.frame_of(material, before))
      changed.push_back(&sight.art->textures.in_color(now));
  }
  if (changed.empty()) return;
  for_each_facet(sight, area, pieces_in(sight, area),
                 [&](const geometry::Polygon& polygon, const FacetOwner& /*owner*/) {
                   if (std::ranges::find(changed, polygon.skin) != changed.end())
                     add_stale(pixels_of(sight, polygon), area, stale);
                 });
}

}  // namespace

void ChangeTracker::find(const Sight& sight, const Rect& area, std::vector<Rect>& stale) {
  const WorldState& world = *sight.world;
  const bool known = last_ && last_->heading->degrees == sight.heading->degrees &&
                     last_->level() == sight.level() && last_->slab_rows == sight.slab_rows &&
                     last_->has_country == sight.has_country &&
                     world.journal.replay(revision_, [&](const world::Change& change) {
                       const Extent extent = extent_of(sight, change);
                       const int spill =
                           BlockCanvas::side + (sight.level() > 0 ? sight.slab_rows : 0);
                       if (!extent.empty())
                         add_stale(grown(sight.shrunk(extent), spill), area, stale);
                     });
  if (known) {
    find_animated(sight, area, stale);
    if (last_->top_storey != sight.top_storey) find_cut(sight, area, stale);
    const Rect holes = intersect(unite(hole_in(*last_), hole_in(sight)), area);
    if (last_->focus != sight.focus && !holes.empty()) stale.push_back(holes);
  } else {
    stale.assign(1, area);
  }
  last_ = sight;
  revision_ = world.journal.revision();
}

void ChangeTracker::find_cut(const Sight& sight, const Rect& area, std::vector<Rect>& stale) {
  Sight lower = sight;
  Sight higher = sight;
  std::tie(lower.top_storey, higher.top_storey) = std::minmax(last_->top_storey, sight.top_storey);
  find_cut_facets(lower, higher, area, stale);
  // Whether it lies on the ground, its bounds and its depth.
  using Key = std::array<int, 6>;
  const auto keys_of = [&](const Sight& own) {
    std::vector<Key> keys;
    scenery_.gather_items(own, area);
    for (const std::vector<DrawItem>* stamps :
         {&scenery_.ground, &scenery_.painted, &scenery_.tested}) {
      for (const DrawItem& stamp : *stamps) {
        // All frames of it, since it may have stepped on too.
        const auto [x, y, width, height] = reach_of(stamp, own);
        keys.push_back({stamps == &scenery_.ground ? 1 : 0, x, y, width, height, stamp.depth});
      }
    }
    std::ranges::sort(keys);
    return keys;
  };
  std::vector<Key> differing;
  std::ranges::set_symmetric_difference(keys_of(lower), keys_of(higher),
                                        std::back_inserter(differing));
  for (const auto& [lies, x, y, width, height, depth] : differing) {
    const Rect bounds{x, y, width, height};
    add_stale(lies != 0 ? raised(sight, bounds) : bounds, area, stale);
  }
}

void ChangeTracker::find_animated(const Sight& sight, const Rect& area, std::vector<Rect>& stale) {
  const WorldState& world = *sight.world;
  const auto may_move_on = [&](TypeId type) {
    const world::TypeEntry& entry = world.types[type];
    return entry.tile_frame(last_->milliseconds, sight.toward_viewer()) !=
           entry.tile_frame(sight.milliseconds, sight.toward_viewer());
  };
  const auto acts = [&](std::uint32_t slot) {
    return world.frame_of(slot, last_->milliseconds, sight.toward_viewer()) !=
           world.frame_of(slot, sight.milliseconds, sight.toward_viewer());
  };
  const auto steps = [&](TypeId type) {
    return last_->tile_frame(world.types[type]) != sight.tile_frame(world.types[type]);
  };
  if (sight.milliseconds == last_->milliseconds) return;
  find_animated_facets(sight, last_->milliseconds, area, stale);
  find_animated_meshes(sight, last_->milliseconds, area, stale);
  geometry::for_each_decal(world, [&](std::uint32_t slot, Fixed reach) {
    if (world.types[world.things[slot].thing.type].animates())
      add_stale(pixels_near(sight, world.things[slot].thing.position, reach), area, stale);
  });
  const bool tiles_step = std::ranges::any_of(world.types.animated(), steps);
  if (std::ranges::none_of(world.types.animated(), may_move_on) &&
      std::ranges::none_of(world.things.actors(), acts))
    return;
  scenery_.gather_items(sight, area,
                        tiles_step ? Scenery::Choice::animated : Scenery::Choice::animated_things);
  for (const std::vector<DrawItem>* stamps :
       {&scenery_.ground, &scenery_.painted, &scenery_.tested}) {
    for (const DrawItem& stamp : *stamps) {
      if (!(stamp.thing ? acts(stamp.thing.slot) : steps(stamp.type))) continue;
      const Rect bounds = reach_of(stamp, sight);
      add_stale(stamps == &scenery_.ground ? raised(sight, bounds) : bounds, area, stale);
    }
  }
}

}  // namespace rhomb::iso
