#include "generator/tmx/tilesets.hpp"

#include <fmt/core.h>

#include "generator/art/glb_writer.hpp"
#include "generator/art/ray_caster.hpp"
#include "generator/tmx/xml.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::generator {
namespace {

/// Writes the image too.
pugi::xml_node begin_tileset(pugi::xml_document& document, const WrittenTileset& tileset,
                             std::string_view name) {
  const TileSheet& sheet = tileset.sheet;
  const auto image_file = std::filesystem::path(tileset.file).replace_extension(".png");
  save_image(image_file, sheet.image);
  return tiled::add_tileset(document, {std::string(name), image_file, sheet.image.size(),
                                       sheet.tile, sheet.offset, tile_size});
}

pugi::xml_node add_tile(pugi::xml_node root, int id) {
  const pugi::xml_node tile = root.append_child("tile");
  set_attribute(tile, "id", id);
  return tile;
}

void add_ground_tile(pugi::xml_node root, int id, const Corners& corners) {
  constexpr int frame_milliseconds = 360;
  pugi::xml_node tile = add_tile(root, id);
  double cost = 0;
  for (const Terrain corner : corners) cost += traits_of(corner).cost / 4;
  if (count_water(corners) > 2) {
    add_flag(tile, "solid");
  } else if (cost != 1) {
    add_property(tile, "cost", cost);
  }
  if (!is_animated(corners)) return;
  pugi::xml_node animation = tile.append_child("animation");
  for (int i = 0; i < water_frames; ++i) tiled::add_frame(animation, id + i, frame_milliseconds);
}

/// Tiled lists edges and corners clockwise from the top edge, and counts colours from 1.
std::string wang_id(const Corners& corners) {
  const auto color = [&](std::size_t corner) { return static_cast<int>(corners[corner]) + 1; };
  return fmt::format("0,{},0,{},0,{},0,{}", color(1), color(3), color(2), color(0));
}

void add_wang_set(pugi::xml_node root, const GroundSet& ground) {
  pugi::xml_node set = root.append_child("wangsets").append_child("wangset");
  set_attribute(set, "name", "terrain");
  set_attribute(set, "type", "corner");
  set_attribute(set, "tile", -1);
  for (int index = 0; index < terrain_count; ++index) {
    const auto terrain = static_cast<Terrain>(index);
    const pugi::xml_node color = set.append_child("wangcolor");
    set_attribute(color, "name", traits_of(terrain).name);
    set_attribute(color, "color", color_text(traits_of(terrain).color));
    set_attribute(color, "tile", ground.find({terrain, terrain, terrain, terrain}, 0));
    set_attribute(color, "probability", 1);
  }
  for (int id = 0; id < count_of(ground.tiles()); ++id) {
    const GroundTile& tile = ground.tiles()[to_size(id)];
    if (tile.frame > 0) continue;
    const pugi::xml_node entry = set.append_child("wangtile");
    set_attribute(entry, "tileid", id);
    set_attribute(entry, "wangid", wang_id(tile.corners));
  }
}

void describe(pugi::xml_node tile, const TileModel& model, Point origin) {
  set_attribute(tile, "type", model.kind);
  if (model.look == ModelLook::flat) {
    add_property(tile, "look", "flat");
    return;
  }
  const auto& [low, high] = model.box;
  const Vec2 anchor = to_vec2(origin) + isometric_lens().project({high.x, high.y, low.z});
  add_property(tile, "anchor_x", anchor.x);
  add_property(tile, "anchor_y", anchor.y);
  add_property(tile, "look", model.look == ModelLook::block ? "block" : "upright");
  add_property(tile, "size_x", high.x - low.x);
  add_property(tile, "size_y", high.y - low.y);
  add_property(tile, "size_z", high.z - low.z);
  if (model.solid) add_flag(tile, "solid");
  if (model.kind != "light") return;
  add_property(tile, "color", "#ffc880");
  add_property(tile, "height", 0.85 * (high.z - low.z));
  add_flag(tile, "nightly");
  add_property(tile, "radius", 6);
}

}  // namespace

std::filesystem::path file_beside(const std::filesystem::path& map_file, std::string_view name,
                                  std::string_view suffix) {
  return map_file.parent_path() / fmt::format("{}-{}{}", map_file.stem().string(), name, suffix);
}

void save_tileset(const WrittenTileset& tileset, const GroundSet& ground) {
  pugi::xml_document document;
  const pugi::xml_node root = begin_tileset(document, tileset, "ground");
  for (int id = 0; id < count_of(ground.tiles()); ++id) {
    const GroundTile& tile = ground.tiles()[to_size(id)];
    if (tile.frame == 0) add_ground_tile(root, id, tile.corners);
  }
  add_wang_set(root, ground);
  save_xml(tileset.file, document);
}

void save_tileset(const WrittenTileset& tileset, const Collection& collection,
                  const std::filesystem::path& models) {
  pugi::xml_document document;
  const pugi::xml_node root = begin_tileset(document, tileset, collection.name);
  for (int id = 0; id < tileset.sheet.count; ++id) {
    const TileModel& model = collection.models[to_size(id)];
    const pugi::xml_node tile = add_tile(root, id);
    describe(tile, model, tileset.sheet.origins[to_size(id)]);
    if (!collection.has_meshes || model.look == ModelLook::flat) continue;
    const std::string name = fmt::format("{}-{}.glb", collection.name, id);
    save_glb(models / name, mesh_of(model));
    tiled::add_path_property(tile, "model", "." / models.filename() / name);
  }
  save_xml(tileset.file, document);
}

}  // namespace rhomb::generator
