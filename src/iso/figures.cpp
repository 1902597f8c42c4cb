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

/// Those that are attached to each other come together, in their order, after what lies flat.
std::uint64_t rank_in_family(const WorldState& world, std::uint32_t slot) {
  const world::ThingStore::Slot& own = world.things[slot];
  const bool lies = world.types[own.thing.type].form.look == Look::flat;
  std::uint32_t root = slot;
  while (world.things[root].thing.parent) root = world.things[root].thing.parent.slot;
  return std::uint64_t{root} << 32 | to_size(lies ? 0 : 128 + own.look.order) << 24 |
         (own.thing.parent ? slot & 0xFFFFFF : 0);
}

bool shows_highlights(const Sight& sight) {
  return sight.filter == nullptr && !sight.world->things.highlights().empty();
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
  const PlacedArt& baked = *baked_.emplace_back(
      sight.art->figures.of(slot, sight.milliseconds, sight.toward_viewer(), sight.level()));
  if (!baked.art) return false;
  place_art(stamp, sight, *baked.art,
            world::snapped(sight.whole_lattice().project(foot)) + baked.corner);
  stamp.depth = depth_of(foot.z);
  return !intersect(stamp.bounds, sight.shrunk(Extent::of(area))).empty();
}

void Figures::gather(const Sight& sight, const Rect& area) {
  baked_.clear();
  made_faces_.clear();
  sorted.clear();
  patches.clear();
  const bool has_highlights = shows_highlights(sight);
  const Rect around = sight.enlarged(has_highlights ? grown(area, world::outline_width) : area);
  if (has_highlights) gather_scenery_highlights(sight, around);
  gather_sorted(sight, around);
  if (sight.filter != nullptr) return;
  gather_patches(sight, area);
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
  if (world.things.has_families()) {
    radix_sort(slots_, [&](std::uint32_t slot) { return rank_in_family(world, slot); });
  } else {
    radix_sort(slots_, [](std::uint32_t slot) { return slot; });
  }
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
  const bool has_highlights = shows_highlights(sight);
  std::size_t first_layer = 0;
  std::uint32_t last_owner = UINT32_MAX;
  for (const auto& [row, index] : order_) {
    sorted.push_back(found_[index]);
    if (!has_highlights) continue;
    // The outlines of all layers lie behind the first, and so make one.
    const std::uint32_t owner = world.things[found_[index].thing.slot].look.owner;
    if (std::exchange(last_owner, owner) != owner) first_layer = sorted.size() - 1;
    add_highlights(found_[index], sight, first_layer);
  }
}

bool Figures::place_any(DrawItem& stamp, const Sight& sight, const Rect& area) {
  const WorldState& world = *sight.world;
  const std::uint32_t slot = stamp.thing.slot;
  const world::TypeEntry& type = world.types[stamp.type];
  const bool is_mesh = type.shows_mesh(sight.is_turned());
  if (type.frames == 0 && !is_mesh) return false;
  const Position place_now = world.things.shown(slot).thing.position;
  stamp.depth = depth_of(place_now.z);
  if (!sight.is_turned() || is_mesh || world.things[slot].figure) return place(stamp, sight, area);
  const ArtCache::View& view =
      sight.view(stamp.type, world.frame_of(slot, sight.milliseconds, sight.toward_viewer()));
  return view.solid->is_upright
             ? place(stamp, sight, area)
             : place_faces(stamp, sight,
                           faces_of(sight, slot, view.block.faces.empty(), made_faces_),
                           sight.whole_lattice().project(place_now), area);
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
    if (!take_thing(stamp, sight, slot) || !shows_through_fog(stamp, sight)) continue;
    stamp.factor = pack_argb(*thing.silhouette);
    stamp.blend = BlendMode::normal;
    if (place_any(stamp, sight, area)) silhouettes.push_back(stamp);
    for (const std::uint32_t child : world.things.rigging(slot).children) {
      DrawItem layer;
      if (!world.things[child].look.is_layer || !take_thing(layer, sight, child)) continue;
      layer.factor = stamp.factor;
      layer.blend = stamp.blend;
      if (place(layer, sight, area)) silhouettes.push_back(layer);
    }
  }
}

}  // namespace rhomb::iso
