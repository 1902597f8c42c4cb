#include "iso/baked_figures.hpp"

#include "world/meshes.hpp"

namespace rhomb::iso {

BakedFigure::BakedFigure(const mesh::Assembly& assembly, double angle, const WorldState& world,
                         mesh::PoseCache& poses) {
  constexpr int longest_side = 4096;
  const mesh::BakeView view{{world::projection_of(world.turned(0)).axes},
                            mesh::sun_for(world.toward_viewer())};
  const std::vector<mesh::Instance> instances =
      mesh::placed(assembly, mesh::standing_at({}, angle));
  const Rect area = mesh::area_for(instances, view);
  if (area.empty() || std::max(area.width, area.height) > longest_side) return;
  mesh::Baked baked = mesh::bake(instances, view, area, poses);
  corner = area.corner();
  art.emplace(std::move(baked.colors), baked.heights);
}

BakedFigure::BakedFigure(const BakedFigure& whole, int level) : corner(whole.corner) {
  if (whole.art) art.emplace(*whole.art, level, Rim::soft);
}

std::shared_ptr<const BakedFigure> BakedFigures::of(std::uint32_t slot, std::int64_t milliseconds,
                                                    double toward_viewer, int level) {
  const Thing& thing = world_->things.shown(slot).thing;
  const double facing = world_->types[thing.type].mesh_angle(thing).to_double() - toward_viewer;
  const int direction = wrapped(facing / 360 * directions + 0.5, directions);
  const Key key(level * directions + direction,
                world::assembly_of(*world_, slot, {milliseconds, pose_step}));
  return cache.get(key, [&] {
    if (level > 0)
      return std::make_shared<BakedFigure>(*of(slot, milliseconds, toward_viewer, 0), level);
    return std::make_shared<BakedFigure>(
        key.second, world_->toward_viewer() + 360.0 * direction / directions, *world_, *poses_);
  });
}

}  // namespace rhomb::iso
