#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/errors_at.hpp"
#include "formats/tiled/framing.hpp"
#include "formats/tiled/world/read_layers.hpp"
#include "formats/tiled/world/read_machines.hpp"
#include "pixel/image_files/decode.hpp"

namespace rhomb::tiled {
namespace {

const TileLayer& tiles_of(const LayerPlace& place) {
  return std::get<TileLayer>(place.flat.layer->content);
}

Vec2 whole_pixels(Vec2 shift) {
  return {std::floor(shift.x), std::floor(shift.y)};
}

/// In Flare's maps, the second and the fourth tile are water and pits.
Blocks blocking_of(const Map& map, const TileRef& tile) {
  const bool as_in_flare =
      equal_ignoring_case(map.tilesets[to_size(tile.tileset)]->name, "collision");
  return as_in_flare && (tile.tile == 1 || tile.tile == 3) ? Blocks::walking : Blocks::everything;
}

void refuse_hexagons(const PropertyReader& reader, const char* name, const WorldState& world) {
  if (world.lattice.shape() == GridShape::hexagonal)
    reader.fail(name, "a hexagonal map cannot have heights");
}

}  // namespace

TypeMaker::Use use_of(const LayerPlace& place) {
  return {place.map, place.name(), place.flat.tint, place.shift - whole_pixels(place.shift)};
}

std::vector<TypeId> types_of(const LayerPlace& place, TypeMaker& types) {
  const TypeMaker::Use use = use_of(place);
  std::vector<TypeId> by_index;
  for (const TileRef& tile : tiles_of(place).tiles()) by_index.push_back(types.of_cell(use, tile));
  return by_index;
}

GridMapping mapping_of(const LayerPlace& place, const WorldState& world) {
  const Vec2 lift = world.lattice.project(Offset{0, 0, *place.plane.z});
  return {*place.map, world.lattice,
          whole_pixels(place.shift) + rounding_shift(*place.map, tiles_of(place)) - lift};
}

void read_tiles(const LayerPlace& place, world::TilePlane& plane,
                std::span<const world::TilePlane* const> collision, TypeMaker& types,
                WorldState& world, std::vector<LargeTile>& large) {
  const std::vector<TypeId> art =
      place.role == LayerPlace::Role::collision ? std::vector<TypeId>() : types_of(place, types);
  std::vector<TypeId> by_index;
  std::vector<std::optional<Light>> lights;
  for (const TileRef& tile : tiles_of(place).tiles()) {
    by_index.push_back(place.role == LayerPlace::Role::collision
                           ? types.of_box("collision", {1, 1, world.options.storey_height},
                                          blocking_of(*place.map, tile))
                           : art[by_index.size()]);
    if (place.is_solid && solid_by(types.reader_of(*place.map, tile, place.name())).value_or(true))
      by_index.back() = types.refined(by_index.back(), {}, true);
    Thing thing;
    if (equal_ignoring_case(trimmed(world.types[by_index.back()].type.name), "light"))
      read_machine("light", types.reader_of(*place.map, tile, place.name()), world, thing);
    lights.push_back(thing.light);
  }
  const GridMapping mapping = mapping_of(place, world);
  const PropertyReader reader(place.map->file, place.name(), place.flat.layer->properties);
  errors_at(reader, [&] {
    tiles_of(place).for_each([&](Cell own, int index) {
      const Cell cell = mapping(own);
      TypeId type = by_index[to_size(index)];
      const world::SpriteShape& form = world.types[type].form;
      if (lights[to_size(index)] || (!form.painted && (form.size.x > 1 || form.size.y > 1)))
        return large.push_back({&plane, cell, type, lights[to_size(index)]});
      const auto is_solid = [&](const world::TilePlane* other) {
        return other->plane.storey == plane.plane.storey && (*other)[cell] != TypeId::none;
      };
      if (form.fills_block && std::ranges::any_of(collision, is_solid))
        type = types.in_solid_cell(type);
      plane.set(cell, type, world.types);
    });
  });
}

void read_painted_heights(const LayerPlace& place, TypeMaker& types, WorldState& world) {
  refuse_hexagons({place.map->file, place.name(), place.flat.layer->properties}, "heights", world);
  std::vector<Fixed> by_index;
  for (const TileRef& tile : tiles_of(place).tiles()) {
    const PropertyReader reader = types.reader_of(*place.map, tile, place.name());
    const std::optional<double> z = reader.number("z", -World::max_height, World::max_height);
    if (!z) reader.fail("z", "it is missing, and a layer of heights needs it on every tile");
    by_index.emplace_back(*z);
  }
  const GridMapping mapping = mapping_of(place, world);
  tiles_of(place).for_each([&](Cell own, int index) {
    if (const Cell cell = mapping(own); world.cells.contains(cell))
      world.heights.set(cell, by_index[to_size(index)]);
  });
}

void read_heightmap(const Map& map, Vec2 map_shift, WorldState& world) {
  const PropertyReader reader(map);
  const double scale =
      reader.number("height_scale", -World::max_height, World::max_height).value_or(1);
  const std::optional<std::filesystem::path> file = reader.path("heightmap");
  if (!file) return;
  refuse_hexagons(reader, "heightmap", world);
  Greys image;
  try {
    image = load_greys(*file);
  } catch (const Error& error) {
    reader.fail("heightmap", error.what());
  }
  const CellRange cells = cells_of(map);
  const Size size{cells.end.x - cells.first.x, cells.end.y - cells.first.y};
  if (image.size != size) {
    reader.fail("heightmap",
                fmt::format("{} is {}x{} pixels; expected one for each cell, {}x{}", file->string(),
                            image.size.width, image.size.height, size.width, size.height));
  }
  const GridMapping mapping(map, world.lattice, map_shift);
  for_each_cell(cells, [&](Cell own) {
    const int grey = image.at({own.x - cells.first.x, own.y - cells.first.y});
    world.heights.set(mapping(own), scale * grey / image.white);
  });
}

}  // namespace rhomb::tiled
