#include "iso/baked_figures.hpp"

#include "world/meshes.hpp"

namespace rhomb::iso {
namespace {

/// It is seen at heading 0.
std::shared_ptr<PlacedArt> baked(const mesh::Assembly& assembly, const Affine& placement,
                                 const WorldState& world, mesh::PoseCache& poses) {
  constexpr int longest_side = 4096;
  const mesh::BakeView view{{world::projection_of(world.turned(0)).axes},
                            mesh::sun_for(world.toward_viewer())};
  const std::vector<mesh::Instance> instances = mesh::placed(assembly, placement);
  const Rect area = mesh::area_for(instances, view);
  auto made = std::make_shared<PlacedArt>();
  if (area.empty() || std::max(area.width, area.height) > longest_side) return made;
  mesh::Baked picture = mesh::bake(instances, view, area, poses);
  made->corner = area.corner();
  made->art.emplace(std::move(picture.colors), picture.heights);
  return made;
}

}  // namespace

std::shared_ptr<const PlacedArt> BakedFigures::of(std::uint32_t slot, std::int64_t milliseconds,
                                                  double toward_viewer, int level) {
  const world::ThingStore::Slot& own = world_->things.shown(slot);
  double facing = world_->types[own.thing.type].mesh_angle(own.thing).to_double() - toward_viewer;
  if (own.figure)
    facing = 360.0 * wrapped(facing / 360 * directions + 0.5, directions) / directions;
  const int steps = steps_of(own.look.scale);
  const Key key(level, facing, steps, world::assembly_of(*world_, slot, {milliseconds, pose_step}));
  return cache.get(key, [&]() -> std::shared_ptr<PlacedArt> {
    if (level > 0) return halved_art(*of(slot, milliseconds, toward_viewer, 0), level);
    return baked(std::get<mesh::Assembly>(key),
                 mesh::standing_at({}, world_->toward_viewer() + facing) *
                     Affine::scaling(1.0 * steps / scale_steps),
                 *world_, *poses_);
  });
}

}  // namespace rhomb::iso
