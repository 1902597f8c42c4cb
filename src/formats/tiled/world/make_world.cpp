#include <algorithm>
#include <tuple>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/errors_at.hpp"
#include "formats/fingerprint.hpp"
#include "formats/tiled/framing.hpp"
#include "formats/tiled/guess/guesser.hpp"
#include "formats/tiled/world/read_layers.hpp"
#include "formats/tiled/world/read_machines.hpp"
#include "rhomb/tiled_world.hpp"

namespace rhomb::tiled {
namespace {

using Role = LayerPlace::Role;

WorldOptions options_of(const Map& map) {
  const PropertyReader reader(map);
  WorldOptions options{.size = map.size,
                       .grid = map.grid,
                       .z_unit = reader.number("z_unit", 1, Sprite::max_side),
                       .properties = map.properties};
  options.storey_height = reader.number("storey_height", 1.0 / 16, World::max_height).value_or(2);
  options.smoothing =
      reader.choice<Smoothing>("smoothing", {"steps", "bilinear", "spline"})
          .value_or(reader.path("heightmap") ? Smoothing::spline : Smoothing::steps);
  options.hill_shading = reader.number("hill_shading", 0, 1).value_or(options.hill_shading);
  if (const auto height = reader.number("eye_height", 1.0 / 16, World::max_height))
    options.eye_height = *height;
  options.sky_color = reader.color("sky_color").value_or(options.sky_color);
  options.fog_start = reader.number("fog_start", 0, 256).value_or(options.fog_start);
  options.fog_end = reader.number("fog_end", 1, 256).value_or(options.fog_end);
  options.bilinear = reader.flag("bilinear").value_or(false);
  // Maps also use the name for a sound.
  const Property* ambient = map.properties.find("ambient");
  const std::string text = map.properties.text("ambient");
  if (ambient != nullptr &&
      (std::holds_alternative<Color>(ambient->value) || text.starts_with('#') || parse_color(text)))
    options.ambient = reader.color("ambient").value_or(options.ambient);
  options.background = map.background.value_or(options.background);
  return options;
}

void read_sky(const Map& map, TypeMaker& types, WorldState& world) {
  const Sprite picture = types.texture("sky_texture", PropertyReader(map));
  if (picture.frame_count() > 0) world.optics.sky = world.material_for(picture, true);
}

Vec2 shift_of(const Map& map, const Document& document) {
  return to_vec2(map.position - document.maps.front().position);
}

/// With no tiles or things yet. The first map sets the options, and the others join its grid.
World empty_world(const Document& document) {
  if (document.maps.empty()) throw Error(document.file, "it has no maps");
  const Map& first = document.maps.front();
  const WorldOptions options = options_of(first);
  const PropertyReader reader(first);
  const world::Lattice lattice =
      errors_at(reader, [&] { return world::Lattice(first.grid, first.size.height, 1); });
  CellRange cells;
  std::vector<CellRange> maps;
  for (const Map& map : document.maps) {
    const auto cut = [](const GridLayout& grid) {
      return std::tie(grid.shape, grid.tile_size, grid.staggers_x, grid.hex_side, grid.skew);
    };
    if (cut(map.grid) != cut(first.grid)) {
      throw Error(map.file, "its grid differs from that of " + first.file.string() +
                                ", so they cannot make one world");
    }
    maps.push_back(GridMapping(map, lattice, shift_of(map, document))(cells_of(map)));
    cells = unite(cells, maps.back());
  }
  World world = errors_at(reader, [&] {
    return WorldAccess::make(options, cells.empty() ? CellRange{{}, {1, 1}} : cells);
  });
  WorldAccess::state(world).maps = std::move(maps);
  WorldAccess::state(world).picture = frame_of(document).moved(-first.position);
  return world;
}

template <typename Content>
bool holds(const LayerPlace& place) {
  return std::holds_alternative<Content>(place.flat.layer->content);
}

/// The layer is in `make_world`'s own copy of the document.
void free_tiles(const LayerPlace& place) {
  const_cast<Layer*>(place.flat.layer)->content = TileLayer();
}

std::vector<LargeTile> read_planes(std::vector<LayerPlace>& places, TypeMaker& types,
                                   WorldState& world) {
  const std::vector<world::TilePlane*> planes = add_planes(places, world);
  std::vector<std::pair<const LayerPlace*, world::TilePlane*>> layers;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (planes[i] != nullptr) layers.emplace_back(&places[i], planes[i]);
  }
  std::stable_partition(layers.begin(), layers.end(),
                        [](const auto& layer) { return layer.first->role == Role::collision; });
  std::vector<const world::TilePlane*> collision;
  std::vector<LargeTile> large;
  for (const auto& [place, plane] : layers) {
    read_tiles(*place, *plane, collision, types, world, large);
    if (place->role == Role::collision) collision.push_back(plane);
    free_tiles(*place);
  }
  return large;
}

/// A plan of rooms on squares would show no wall that runs up and down the screen.
void slant_plan(const Map& map, WorldState& world) {
  world.is_plan = map.grid.shape == GridShape::orthogonal && !world.has_country() &&
                  world.backdrops.empty() && PropertyReader(map).flag("isometric").value_or(true);
  if (world.is_plan) world.picture = world.picture_of_sectors();
}

/// Art may change under a save, so it is left out.
world::Source source_of(const Document& document) {
  std::vector<std::filesystem::path> files{document.file};
  for (const Map& map : document.maps) {
    files.push_back(map.file);
    for (const auto& tileset : map.tilesets) files.push_back(tileset->file);
  }
  world::Source source{document.file.filename().string(), document.file.parent_path()};
  for (auto file = files.begin(); file != files.end(); ++file) {
    if (std::find(files.begin(), file, *file) == file && is_file(*file))
      source.fingerprint = fingerprint_of_text(read_file(*file), source.fingerprint);
  }
  return source;
}

void add_large_tile(const LargeTile& tile, WorldState& world) {
  const Plane& plane = tile.plane->plane;
  world.things.add({.type = tile.type,
                    .position = world.foot_of(*tile.plane, tile.cell, tile.type),
                    .storey = plane.storey,
                    .angle = world.types[tile.type].tile_angle,
                    .visible = plane.visible,
                    .opacity = plane.opacity,
                    .blend = plane.blend,
                    .light = tile.light});
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): its layers are freed.
World make_world(Document document, const LayerChoice& choice) {
  World made = empty_world(document);
  WorldState& world = WorldAccess::state(made);
  std::vector<LayerPlace> places;
  Misfits misfits;
  std::set<const Layer*> named;
  for (const Map& map : document.maps) {
    for (FlatLayer& flat : flatten_layers(map)) {
      for (const Layer* layer : flat.lineage) {
        if (named.insert(layer).second) world.layers.emplace_back(layer->name, layer->properties);
      }
      places.emplace_back(map, std::move(flat), shift_of(map, document), world, choice, misfits);
    }
  }
  // An infinite map's size is that of its layers, which are about to be freed.
  for (const Map& map : document.maps) {
    if (map.infinite) read_heightmap(map, shift_of(map, document), world);
  }

  TypeMaker types(made, misfits);
  Guesser guesser(places, types, world);
  const std::vector<LargeTile> large = read_planes(places, types, world);
  for (const Map& map : document.maps) {
    if (!map.infinite) read_heightmap(map, shift_of(map, document), world);
  }
  for (const LayerPlace& place : places) {
    if (place.role == Role::heights) read_painted_heights(place, types, world);
  }
  guesser.shape_tiles();
  read_sky(document.maps.front(), types, world);
  for (const LargeTile& tile : large) add_large_tile(tile, world);
  std::vector<Sector> sectors;
  for (const LayerPlace& place : places) {
    if (holds<ObjectLayer>(place)) read_sectors(place, choice, types, world, sectors);
  }
  made.add_sectors(sectors);
  std::vector<std::pair<ThingId, PropertyReader>> warps;
  for (const LayerPlace& place : places) {
    if (holds<ObjectLayer>(place)) read_objects(place, choice, types, world, warps);
    if (holds<ImageLayer>(place)) read_image(place, world);
  }
  for (const auto& [warp, reader] : warps) aim_warp(reader, warp, made);
  for (const Map& map : document.maps) types.add_spares(map);
  read_terrains(document, places, types, made);
  guesser.shape_spares();
  world.wall_covers.update_all(world);
  slant_plan(document.maps.front(), world);
  world.source = source_of(document);
  for (const auto& [key, line] : misfits) world.warnings.push_back(line);
  return made;
}

}  // namespace rhomb::tiled
