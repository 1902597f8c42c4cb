#include "iso/mesh_finder.hpp"

#include "pixel/primitive.hpp"
#include "world/meshes.hpp"

namespace rhomb::iso {
namespace {

/// Scenery is posed so often, as each new pose is drawn again with all that is behind it.
constexpr int pose_step = 33;

/// Where a mesh stands. It is a thing's, or else a tile's.
struct Stand {
  [[nodiscard]] mesh::Assembly assembly(const WorldState& world, std::int64_t milliseconds) const {
    if (plane != nullptr)
      return world::tinted(world::assembly_of(*type, {milliseconds, pose_step}), Color::white(),
                           plane->opacity, plane->blend);
    const Thing& thing = world.things[source.thing.slot].thing;
    return world::tinted(world::assembly_of(world, source.thing.slot, {milliseconds, pose_step}),
                         thing.tint, thing.opacity, thing.blend);
  }

  const world::TypeEntry* type;
  const Plane* plane;
  Hit source;
  Affine placement;
  Rect reach;  ///< In any pose.
};

/// Around the feet of those that sweep so, stand at those heights, and may show in an area.
Box feet_near(const Sight& sight, const Rect& area, const Bounds3& sweep,
              world::HeightRange heights) {
  const Box under = ground_box(
      sight.lattice(),
      lowered(sight.lattice(), area, {heights.low + sweep.low.z, heights.high + sweep.high.z}));
  return world::grown(under, std::max({-sweep.low.x, -sweep.low.y, sweep.high.x, sweep.high.y}));
}

template <typename Visit>
void for_each_stand(const Sight& sight, const Rect& area, const Visit& visit) {
  const WorldState& world = *sight.world;
  const auto offer = [&](Stand stand, const Bounds3& sweep) {
    stand.reach = sight.lattice().project(to_box(sweep.moved(stand.placement.offset))).pixels();
    if (!intersect(stand.reach, area).empty()) visit(stand);
  };
  if (const Bounds3& sweep = world.things.mesh_sweep(); !sweep.empty()) {
    world.things.scenery().for_each_near(
        world::grown(feet_near(sight, area, sweep, world.things.heights()), sweep.high.x),
        [&](std::uint32_t slot) {
          const Thing& thing = world.things.shown(slot).thing;
          const world::TypeEntry& type = world.types[thing.type];
          if (!type.shows_mesh(sight.is_turned()) || !sight.shows(slot) ||
              world.things.is_carried(thing))
            return;
          offer({&type,
                 nullptr,
                 {world.things.id_of(slot), {}, *thing.storey, thing.position},
                 world::placement_of(world, slot),
                 {}},
                world.things.mesh_sweep(slot));
        });
  }
  for (const world::TilePlane& tiles : world.planes) {
    const Plane& plane = tiles.plane;
    if (tiles.mesh_sweep().empty() || !plane.visible || plane.storey > sight.top_storey) continue;
    const Vec2 shift = world.lattice.step_to_ground()(tiles.shift);
    const Box near =
        feet_near(sight, area, tiles.mesh_sweep().moved({shift.x, shift.y, plane.z->to_double()}),
                  world.heights.range());
    const Extent used =
        world.lattice.geometry().bounds(tiles.used()).through(world.lattice.to_ground());
    const Rect squares =
        intersect(Rect::from_edges(near.low.x.floor() - 1, near.low.y.floor() - 1,
                                   near.high.x.floor() + 2, near.high.y.floor() + 2),
                  used.grown(1).pixels());
    for_each_cell({{squares.x, squares.y}, {squares.right(), squares.bottom()}}, [&](Cell square) {
      const Cell cell = world.lattice.cell_of(square);
      const TypeId id = world.shown_for(tiles[cell], cell);
      const world::TypeEntry& type = world.types[id];
      if (!type.shows_mesh(sight.is_turned()) || !world::admits(sight.filter, type)) return;
      const Position foot = world.foot_of(tiles, cell, id);
      offer({&type,
             &plane,
             {{}, cell, plane.storey, foot},
             mesh::standing_at(to_vec3(foot), type.tile_angle.to_double()),
             {}},
            type.type.mesh->sweep());
    });
  }
}

bool shows_any(const Sight& sight) {
  return sight.is_turned() ? sight.world->types.meshes().any : sight.world->types.meshes().bare;
}

}  // namespace

int level_of(const Mesh& mesh, const Sight& sight) {
  return mesh.level_for(2 * sight.scale() * world::projection_of(sight.world->lattice).stretch());
}

std::vector<SceneryMesh> meshes_in(const Sight& sight, const Rect& area) {
  std::vector<SceneryMesh> found;
  if (!shows_any(sight)) return found;
  const Affine to_pixels = world::projection_of(sight.lattice());
  for_each_stand(sight, area, [&](const Stand& stand) {
    for (mesh::Instance& instance :
         mesh::placed(stand.assembly(*sight.world, sight.milliseconds), stand.placement)) {
      const auto [low, high] = (to_pixels * instance.to_world)
                                   .around(instance.member.mesh->bounds(instance.member.pose));
      const Rect bounds = intersect(Extent{{low.x, low.y}, {high.x, high.y}}.pixels(), stand.reach);
      if (!intersect(bounds, area).empty())
        found.push_back(
            {std::move(instance), bounds, high.z, stand.source, stand.type->collides_as_mesh()});
    }
  });
  std::ranges::stable_sort(found, {}, [ray = sight.ray()](const SceneryMesh& own) {
    const Hit& source = own.source;
    return std::tuple(-dot(to_vec3(source.position), ray), source.thing.slot, source.cell.y,
                      source.cell.x);
  });
  return found;
}

void find_animated_meshes(const Sight& sight, std::int64_t before, const Rect& area,
                          std::vector<Rect>& stale) {
  const WorldState& world = *sight.world;
  if (!shows_any(sight) || !world.types.meshes().moving) return;
  for_each_stand(sight, area, [&](const Stand& stand) {
    const bool may_move =
        stand.type->type.mesh->animates() || stand.type->animates() ||
        (stand.plane == nullptr && !world.things.rigging(stand.source.thing.slot).children.empty());
    if (may_move && stand.assembly(world, before) != stand.assembly(world, sight.milliseconds))
      stale.push_back(intersect(grown(stand.reach, BlockCanvas::side), area));
  });
}

}  // namespace rhomb::iso
