#include "first_person/meshes.hpp"

#include "first_person/culling.hpp"
#include "world/meshes.hpp"

namespace rhomb::first_person {
namespace {

/// A kit's floor is often at the very height of the ground, and is to show.
constexpr Vec3 lift = up(1.0 / 512);

/// From a step from the eye.
Affine to_clip(const Projection& projection) {
  return {{projection.clip({1, 0, 0}), projection.clip({0, 1, 0}), projection.clip(up(1))}};
}

/// Where it is small enough to be coarse, a crowd shares its poses.
world::Shutter shutter_for(const Scene& scene, int level) {
  return {scene.projection.milliseconds, level > 1 ? 50 : 1};
}

double pixels_per_cell(const Scene& scene, const Mesh& mesh, Position foot) {
  const Projection& projection = scene.projection;
  const double distance = length_of(mesh.sweep().seen_from(to_vec3(projection.eye - foot)));
  return scene.has_levels_of_detail
             ? std::max(projection.focal.x, projection.focal.y) / (distance + 1e-9)
             : 1e12;
}

void add_assembly(Scene& scene, mesh::Assembly assembly, const Affine& from_eye, double pixels,
                  const Hit& source) {
  const Projection& projection = scene.projection;
  const WorldState& world = *projection.world;
  const std::optional<int> convex = world.sectors.find(source.position);
  const int darkness =
      convex
          ? projection.wall_level(world.sectors.room_of(*convex).light,
                                  1 / std::max(dot(from_eye.offset, projection.forward), 1.0 / 16))
          : 0;
  for (mesh::Instance& instance : mesh::placed(std::move(assembly), from_eye)) {
    const Mesh& mesh = *instance.member.mesh;
    const Bounds3 bounds = mesh.bounds(instance.member.pose);
    if (bounds.empty()) continue;
    std::array corners = bounds.grown({1e-4, 1e-4, 1e-4}).corners();
    const Affine seen = to_clip(projection) * instance.to_world;
    for (Vec3& corner : corners) corner = seen(corner);
    Batch batch = batch_of(Batch::Kind::mesh, scene.meshes.size());
    locate(projection, corners, batch);
    if (batch.bounds.empty()) continue;
    if (instance.member.factor >= alpha_bits) scene.batches.push_back(batch);
    batch.blends = true;
    if (instance.has_blends()) scene.batches.push_back(batch);
    scene.meshes.push_back({std::move(instance), mesh.level_for(pixels),
                            static_cast<float>(world::Optics::brightness(darkness)) / 255, source});
  }
}

}  // namespace

void add_mesh(Scene& scene, std::uint32_t slot, std::uint8_t opacity) {
  const WorldState& world = *scene.projection.world;
  const Thing& thing = world.things.shown(slot).thing;
  const Mesh& mesh = *world.types[thing.type].type.mesh;
  const double pixels =
      pixels_per_cell(scene, mesh, world.shown(slot)) * world.things[slot].look.scale;
  Affine placement = world::placement_of(world, slot);
  placement.offset = placement.offset + lift - to_vec3(scene.projection.eye);
  add_assembly(
      scene,
      world::tinted(world::assembly_of(world, slot, shutter_for(scene, mesh.level_for(pixels))),
                    thing.tint, opacity, thing.blend),
      placement, pixels, {world.things.id_of(slot), {}, *thing.storey, world.shown(slot)});
}

void add_mesh(Scene& scene, const world::TypeEntry& type, const Plane& plane, const Hit& source) {
  const double pixels = pixels_per_cell(scene, *type.type.mesh, source.position);
  add_assembly(
      scene,
      world::tinted(world::assembly_of(type, shutter_for(scene, type.type.mesh->level_for(pixels))),
                    Color::white(), plane.opacity, plane.blend),
      mesh::standing_at(to_vec3(source.position - scene.projection.eye) + lift,
                        type.tile_angle.to_double()),
      pixels, source);
}

void add_held_mesh(Scene& scene, const world::TypeEntry& type, const Weapon& weapon) {
  // It is made so small and so near that nothing comes between it and the eye.
  constexpr double shrunk = 1.0 / 256;
  const Projection& projection = scene.projection;
  const double distance = 0.5 - std::min(type.type.mesh->bounds().low.y, 0.0);
  const double pixel = projection.size.height / 200.0 * distance / projection.focal.y;
  const double bottom =
      (projection.centre.y - projection.size.height) * distance / projection.focal.y;
  const Affine held{{projection.right * -1, projection.forward, projection.upward},
                    projection.forward * distance + projection.right * (weapon.shift.x * pixel) +
                        projection.upward * (bottom - weapon.shift.y * pixel)};
  add_assembly(scene, world::assembly_of(type, {projection.milliseconds}, weapon.frame),
               Affine::scaling(shrunk) * held, 1e12,
               {.thing = {}, .cell = {}, .position = projection.eye});
}

PosedBatch::PosedBatch(const Scene& scene, const Batch& batch) {
  const WorldState& world = *scene.projection.world;
  const MeshProp& prop = scene.meshes[batch.number];
  const mesh::Member& member = prop.instance.member;
  triangles = scene.models->textures.poses.triangles(*member.mesh, member.pose, prop.level);
  draw = prop.instance.draw(to_clip(scene.projection), mesh::sun_for(world.toward_viewer()));
  draw.mesh = triangles.get();
  draw.bounds = batch.bounds;
  draw.brightness = prop.brightness;
  draw.pass = batch.blends ? MeshDraw::Pass::blends : MeshDraw::Pass::solid;
  draw.is_seen_from_outside = batch.distance > 1e-4F;
  draw.is_bilinear = world.options.bilinear;
}

}  // namespace rhomb::first_person
