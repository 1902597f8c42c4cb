#include "iso/figures.hpp"

#include "core/radix_sort.hpp"

namespace rhomb::iso {
namespace {

/// False if nothing shows of a figure, as it fades where it is not visible.
bool shows_through_fog(DrawItem& stamp, const Sight& sight) {
  if (sight.fog)
    stamp.fog_level =
        static_cast<std::uint8_t>(sight.fog->level_at(sight.world->shown(stamp.thing.slot)));
  return FogData::presence_at(stamp.fog_level) > 0;
}

/// Around the bases of those that may show in an area.
Box figures_near(const Sight& sight, const Rect& area) {
  const world::ThingStore& things = sight.world->things;
  const auto [low, high] = things.mesh_figure_sweep();
  if (things.mesh_figure_sweep().empty()) return things_near(sight, area, things.heights());
  return world::grown(things_near(sight, area,
                                  {things.heights().low + std::min(low.z, 0.0),
                                   things.heights().high + std::max(high.z, 0.0)}),
                      high.x);
}

}  // namespace

bool Figures::place(DrawItem& stamp, const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  const std::uint32_t slot = stamp.thing.slot;
  const Thing& thing = world.things[slot].thing;
  if (thing.parent && world.things.is_carried(thing)) return false;
  if (!world.types[stamp.type].shows_mesh(sight.is_turned()))
    return place_thing(stamp, sight, thing.position.z, area);
  const Position foot = world.shown(slot);
  if (!sight.whole_lattice()
           .project(to_box(world.things.mesh_sweep(slot).moved(to_vec3(foot))))
           .meets(Extent::of(area)))
    return false;
  const BakedFigure& baked = *baked_.emplace_back(
      sight.art->figures.of(slot, sight.milliseconds, sight.toward_viewer(), sight.level()));
  if (!baked.art) return false;
  place_art(stamp, sight, *baked.art,
            world::snapped(sight.whole_lattice().project(foot)) + baked.corner);
  stamp.depth = depth_of(foot.z);
  return !intersect(stamp.bounds, sight.shrunk(Extent::of(area))).empty();
}

void Figures::gather(const Sight& sight, const Rect& area) {
  baked_.clear();
  gather_sorted(sight, sight.enlarged(area));
  gather_dots(sight, area);
  gather_silhouettes(sight, sight.enlarged(area));
}

void Figures::gather_sorted(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  const Transform& to_pixels = sight.whole_lattice().to_pixels();
  const auto row_of = [&](Position p) {
    return p.x.to_double() * to_pixels.x_axis.y + p.y.to_double() * to_pixels.y_axis.y;
  };
  // In the order of their slots, which is that of their memory.
  slots_.clear();
  world.things.figures().for_each_near(figures_near(sight, area),
                                       [&](std::uint32_t slot) { slots_.push_back(slot); });
  radix_sort(slots_, [](std::uint32_t slot) { return slot; });
  found_.clear();
  order_.clear();
  for (const std::uint32_t slot : slots_) {
    const Position feet = world.things[slot].thing.position;
    DrawItem& stamp = found_.emplace_back();
    if (take_thing(stamp, sight, slot) && place(stamp, sight, area) &&
        shows_through_fog(stamp, sight)) {
      order_.push_back({static_cast<std::int64_t>(row_of(feet) * 16 + 0x1p34), order_.size()});
    } else {
      found_.pop_back();
    }
  }
  radix_sort(order_, [](const auto& entry) { return entry.first; });
  sorted.clear();
  for (const auto& [row, index] : order_) sorted.push_back(found_[index]);
}

void Figures::gather_dots(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  dots.clear();
  for (const world::Particle& particle : world.particles) {
    const Position place = particle.shown(world.lag);
    const int side = std::max(particle.size >> sight.level(), 1);
    const Vec2 corner = sight.lattice().project(place) - Vec2{0.5, 0.5} * side;
    const Rect bounds = intersect(area, Rect::at(world::snapped(corner), {side, side}));
    if (!bounds.empty() && (!sight.fog || FogData::presence_at(sight.fog->level_at(place)) > 0) &&
        (sight.top_storey == INT_MAX || world.storey_at(place) <= sight.top_storey))
      dots.push_back(
          {bounds, depth_of(place.z + particle.size / world.lattice.z_unit()), particle.pixel});
  }
}

void Figures::gather_silhouettes(const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  silhouettes.clear();
  for (const std::uint32_t slot : world.things.silhouettes()) {
    const Thing& thing = world.things[slot].thing;
    DrawItem stamp;
    const bool is_mesh = world.types[thing.type].shows_mesh(sight.is_turned());
    if (!take_thing(stamp, sight, slot) || (world.types[thing.type].frames == 0 && !is_mesh) ||
        !shows_through_fog(stamp, sight))
      continue;
    stamp.factor = pack_argb(*thing.silhouette);
    stamp.blend = BlendMode::normal;
    stamp.depth = depth_of(thing.position.z);
    const ArtCache::View* view =
        sight.is_turned() && !is_mesh
            ? &sight.view(thing.type,
                          world.frame_of(slot, sight.milliseconds, sight.toward_viewer()))
            : nullptr;
    if (view == nullptr || view->solid->is_upright
            ? place(stamp, sight, area)
            : place_faces(stamp, sight, view->block.faces.empty() ? view->floor : view->block,
                          sight.whole_lattice().project(thing.position), area))
      silhouettes.push_back(stamp);
  }
}

}  // namespace rhomb::iso
