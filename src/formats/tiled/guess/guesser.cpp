#include "formats/tiled/guess/guesser.hpp"

#include "formats/tiled/guess/slices.hpp"
#include "formats/tiled/guess/wall_kit.hpp"
#include "formats/tiled/vocabulary.hpp"
#include "formats/tiled/world/read_layers.hpp"

namespace rhomb::tiled {
namespace {

using Role = LayerPlace::Role;

/// Whether its author has said how high things are.
bool has_heights(const LayerPlace& place) {
  const auto* objects = std::get_if<ObjectLayer>(&place.flat.layer->content);
  return place.is_placed || place.role == Role::heights ||
         !place.map->properties.text("heightmap").empty() ||
         (objects != nullptr && std::ranges::any_of(objects->objects, is_sector));
}

/// Dark walls are under the ground, or at least not under a summer sky.
void dim_sky(const std::map<TypeId, WallUse>& walls, WorldState& world) {
  const auto is_dark = [&](const auto& wall) {
    const Color color = world.types[wall.first].form.average;
    return std::max({color.r, color.g, color.b}) < 80;
  };
  if (!walls.empty() && std::ranges::all_of(walls, is_dark) &&
      world.options.sky_color == WorldOptions().sky_color)
    world.options.sky_color = {14, 14, 22};
}

}  // namespace

Guesser::Guesser(std::vector<LayerPlace>& places, TypeMaker& types, WorldState& world)
    : world_(&world) {
  if (places.empty() || !world.lattice.has_diamonds()) return;
  const Map& map = *places.front().map;
  if (!PropertyReader(map).flag("fit_boxes").value_or(true)) return;
  std::vector<ArtLayer> layers;
  std::map<TypeId, std::int64_t> uses;
  for (LayerPlace& place : places) {
    const auto* tiles = std::get_if<TileLayer>(&place.flat.layer->content);
    if (tiles == nullptr || place.role != Role::art) continue;
    const std::vector<TypeId> own = types_of(place, types);
    std::vector<std::int64_t> counts(own.size());
    tiles->for_each([&](Cell /*cell*/, int index) { ++counts[to_size(index)]; });
    for (std::size_t i = 0; i < own.size(); ++i) uses[own[i]] += counts[i];
    layers.push_back({&place, own});
  }
  kit_.emplace(world, uses);
  if (std::ranges::any_of(places, has_heights)) return;
  // The eye is not to look over walls, unless they are as low as fences.
  if (const Fixed walls = kit_->wall_height().value_or(0);
      walls > 0.45 * world.options.storey_height && map.properties.find("eye_height") == nullptr &&
      map.properties.find("storey_height") == nullptr)
    world.options.eye_height = std::min(*world.options.eye_height, walls * 0.625);
  const Stacking stacking = stack_layers(layers, *kit_, world);
  bears_ = stacking.bears;
  world.picture = world.picture.moved({0, stacking.sunk});
  for (LayerPlace& place : places) {
    if (place.role == Role::collision &&
        std::holds_alternative<TileLayer>(place.flat.layer->content))
      continue;
    place.shift.y += stacking.sunk;
    if (std::holds_alternative<ImageLayer>(place.flat.layer->content))
      place.plane.z = -stacking.sunk / world.lattice.z_unit();
  }
}

void Guesser::shape_tiles() {
  if (!kit_) return;
  WorldState& world = *world_;
  std::map<TypeId, WallUse> walls = find_outer_walls(world);
  // Art that shows whole walls needs no stand-ins.
  if (std::ranges::none_of(walls, [&](const auto& wall) {
        return is_blacked_out(world.types[wall.first].type.sprite.pixels());
      }))
    std::erase_if(walls, [&](const auto& wall) { return !(*kit_)[wall.first].boxes.empty(); });
  std::map<TypeId, world::StandIn> stand_ins = stand_ins_for(world, walls);
  for (const auto& [type, use] : walls) {
    auto own = stand_ins.extract(type);
    world.types.set_outer_wall(
        type, own ? std::make_shared<world::StandIn>(std::move(own.mapped())) : nullptr);
  }
  dim_sky(walls, world);
  kit_->apply(world.types, bears_);
  join_slices(world);
  shape_spares();
}

void Guesser::shape_spares() {
  if (!kit_) return;
  kit_->apply(world_->types, bears_);
  fit_panels(*world_);
  for (world::TilePlane& plane : world_->planes) plane.measure(world_->types);
}

}  // namespace rhomb::tiled
