#include "iso/facets.hpp"

#include "geometry/decals.hpp"
#include "pixel/columns.hpp"
#include "world/meshes.hpp"

namespace rhomb::iso {
namespace {

using geometry::Polygon;

/// From so far off a dim room would be black, and the picture is to show all of them.
int level_in(int light) {
  return world::Optics::light_level(light, 0) / 4;
}

Paint paint_of(const Polygon& facet, Vec3 normal, const Sight& sight) {
  const bool is_upright = geometry::is_upright(normal);
  const int darkness = facet.light  ? level_in(*facet.light + 2 * facet.contrast)
                       : is_upright ? 2
                                    : 0;
  // A wall that the focus stands before does not hide it.
  const bool is_behind =
      is_upright && sight.focus && dot(normal, to_vec3(*sight.focus) - facet.corners[0].place) > 0;
  return {.levels = facet.skin->levels(),
          .factor = facet.factor,
          .darkness = facet.darkness + darkness,
          .repeats = facet.repeats,
          .is_solid = facet.is_solid,
          .is_limited = facet.sector && !is_behind};
}

}  // namespace

void Facets::start_regions(const Rect& area) {
  constexpr int side = Region::side;
  const CellRange range{{floor_div(area.x, side), floor_div(area.y, side)},
                        {ceil_div(area.right(), side), ceil_div(area.bottom(), side)}};
  regions.resize(to_size(count_in(range)));
  auto region = regions.begin();
  for_each_cell(range, [&](Cell at) {
    region->origin = {at.x * side, at.y * side};
    region->area = intersect(area, Rect::at(region->origin, {side, side}));
    region->decals.clear();
    for (std::vector<MeshInLayer>& list : region->meshes) list.clear();
    for (PrimitiveList& list : region->layers) {
      list.clear();
      list.frame = {0, 0, side, side};
      list.is_parallel = true;
    }
    ++region;
  });
}

void Facets::add(const Sight& sight, const Polygon& facet, const Paint& paint, Layer layer) {
  for (Region& region : regions) {
    // To swap x and y turns it over.
    corners_.clear();
    Extent extent;
    for (std::size_t i = facet.corners.size(); i-- > 0;) {
      const geometry::Vertex& corner = facet.corners[i];
      const Vec2 pixel = pixel_of(sight.lattice(), corner.place);
      extent.add(pixel);
      corners_.push_back({pixel.y - region.origin.y, pixel.x - region.origin.x,
                          corner.place.z - lowest, corner.uv, corner.shade});
    }
    if (extent.grown(BlockCanvas::side).meets(Extent::of(region.area)))
      region.layers[index_of(layer)].add(corners_, paint, facet.is_two_sided,
                                         BlockCanvas::around(region.swapped(region.area)));
  }
}

void Facets::add_mesh(const Sight& sight, std::size_t number, bool is_for_picking) {
  using Pass = MeshDraw::Pass;
  // A kit's floor is often at the very height of the ground, and is to show.
  constexpr double lift = 1.0 / 256;
  const WorldState& world = *sight.world;
  const SceneryMesh& own = meshes[number];
  const mesh::Member& member = own.instance.member;
  const Affine to_pixels = world::projection_of(sight.lattice());
  posed_.push_back(sight.art->textures.poses.triangles(*member.mesh, member.pose,
                                                       level_of(*member.mesh, sight)));
  if (is_for_picking) hits.push_back(own.source);
  const std::optional<int> piece = world.sectors.find(own.source.position);
  for (Region& region : regions) {
    const Rect bounds =
        intersect(own.bounds, Rect::at(region.origin, {Region::side, Region::side}));
    if (intersect(bounds, BlockCanvas::around(region.area)).empty()) continue;
    const Affine swap{{{{0, 1, 0}, {1, 0, 0}, up(1)}},
                      {-1.0 * region.origin.y, -1.0 * region.origin.x, lift - lowest}};
    MeshDraw draw = own.instance.draw(swap * to_pixels, mesh::sun_for(sight.toward_viewer()));
    draw.mesh = posed_.back().get();
    draw.bounds = region.swapped(bounds);
    draw.brightness = static_cast<float>(world::Optics::brightness(
                          piece ? level_in(world.sectors.room_of(*piece).light) : 0)) /
                      255;
    draw.mark = Mark::of(Mark::wall, number);
    draw.is_mirrored = !draw.is_mirrored;
    draw.is_limited = own.is_hollow;
    draw.is_seen_from_outside = !own.is_hollow;
    const auto add = [&](Layer layer, Pass pass) {
      draw.pass = pass;
      region.meshes[index_of(layer)].push_back(
          {draw, static_cast<float>(own.top - lowest + 0.01), number});
    };
    if (is_for_picking || !draw.is_translucent())
      add(Layer::opaque, is_for_picking ? Pass::marks : Pass::solid);
    if (!is_for_picking && own.instance.has_blends()) add(Layer::translucent, Pass::nearest);
  }
}

void Facets::add_decals(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  const Transform& to_ground = sight.lattice().to_ground();
  const Vec3 across{to_ground.x_axis.x, to_ground.x_axis.y, 0};
  const Vec3 down{to_ground.y_axis.x, to_ground.y_axis.y, 0};
  const Vec3 nearer = sight.ray();
  geometry::for_each_decal(world, [&](std::uint32_t slot, Fixed reach) {
    const Thing& thing = world.things[slot].thing;
    if (*thing.storey > sight.top_storey ||
        intersect(pixels_near(sight, thing.position, reach), area).empty())
      return;
    const geometry::DecalBox box(world, slot, sight.art->textures, sight.milliseconds);
    // It would show through a thin wall from behind.
    if (dot(box.sides[2], nearer) <= 0) return;
    Extent extent;
    for (const Vec3 corner : box.corners()) extent.add(pixel_of(sight.lattice(), corner));
    const Rect bounds = intersect(extent.pixels(), pixels_near(sight, thing.position, reach));
    const Vec2 first = to_ground(to_vec2(bounds.corner()) + Vec2{0.5, 0.5});
    for (Region& region : regions) {
      if (intersect(bounds, region.area).empty()) continue;
      region.decals.push_back(box.projector(
          region.swapped(bounds), Vec3{first.x, first.y, 0} + nearer * lowest - box.corner, down,
          across, nearer, sight.lattice().z_unit(), level_in(box.light.value_or(255))));
    }
  });
}

void Facets::gather(const Sight& sight, const Rect& area, bool is_for_picking) {
  const WorldState& world = *sight.world;
  // A sharp corner may reach to the end of its block.
  const Rect around = BlockCanvas::around(area);
  pieces = pieces_in(sight, around);
  meshes = meshes_in(sight, around);
  hits.clear();
  posed_.clear();
  if (pieces.empty() && meshes.empty() && world.types.longest_box() == 0 &&
      world.things.decals().empty())
    return regions.clear();
  start_regions(area);
  for (std::size_t number = 0; number < meshes.size(); ++number)
    add_mesh(sight, number, is_for_picking);
  const Vec3 viewer = sight.ray();
  for_each_facet(sight, around, pieces, [&](const Polygon& facet, const FacetOwner& owner) {
    const Vec3 normal = facet.normal();
    if ((!facet.is_two_sided && dot(normal, viewer) <= 0) ||
        (is_for_picking && facet.kind == Polygon::Kind::water))
      return;
    Paint paint = paint_of(facet, normal, sight);
    paint.keeps_alpha = owner.is_translucent;
    if (is_for_picking) {
      paint.mark = Mark::of(Mark::wall, hits.size());
      hits.push_back({owner.thing,
                      {},
                      0,
                      {},
                      facet.sector,
                      to_offset(normal * (dot(normal, viewer) < 0 ? -1 : 1))});
    }
    add(sight, facet, paint,
        owner.is_opened                           ? Layer::opened
        : owner.is_translucent && !is_for_picking ? Layer::translucent
                                                  : Layer::opaque);
  });
  if (!is_for_picking) add_decals(sight, area);
}

}  // namespace rhomb::iso
