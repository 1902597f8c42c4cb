#include <array>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/art_files.hpp"
#include "cli/commands.hpp"
#include "cli/opened_map.hpp"
#include "cli/values.hpp"
#include "core/strings.hpp"
#include "formats/tiled/framing.hpp"
#include "formats/tiled/world/traits.hpp"
#include "rhomb/error.hpp"
#include "rhomb/tiled_world.hpp"
#include "world/world_state.hpp"

namespace rhomb::cli {
namespace {

using Json = nlohmann::ordered_json;

Json describe(const Properties& properties);

struct ValueToJson {
  Json operator()(const auto& plain) const { return plain; }
  Json operator()(const Color& c) const {
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", c.a, c.r, c.g, c.b);
  }
  Json operator()(const std::filesystem::path& file) const { return file.string(); }
  Json operator()(const ObjectReference& object) const { return object.id; }
  Json operator()(const Properties& members) const { return describe(members); }
  Json operator()(const std::vector<Property>& items) const {
    Json list = Json::array();
    for (const Property& item : items) list.push_back(std::visit(*this, item.value));
    return list;
  }
};

Json describe(const Properties& properties) {
  Json result = Json::object();
  for (const Property& one : properties) result[one.name] = std::visit(ValueToJson(), one.value);
  return result;
}

Json describe(const std::vector<tiled::Layer>& layers) {
  constexpr std::array kinds = {"tiles", "objects", "image", "group"};
  Json list = Json::array();
  for (const tiled::Layer& layer : layers) {
    Json entry = {{"name", layer.name},
                  {"kind", kinds.at(layer.content.index())},
                  {"visible", layer.visible}};
    if (const auto* tiles = std::get_if<tiled::TileLayer>(&layer.content)) {
      std::int64_t count = 0;
      tiles->for_each([&](Cell /*cell*/, int /*tile*/) { ++count; });
      entry["count"] = count;
    } else if (const auto* objects = std::get_if<tiled::ObjectLayer>(&layer.content)) {
      entry["count"] = objects->objects.size();
    } else if (const auto* image = std::get_if<tiled::ImageLayer>(&layer.content)) {
      entry["image"] = image->image ? Json(image->image->file.string()) : Json();
    } else {
      entry["layers"] = describe(std::get<tiled::GroupLayer>(layer.content).layers);
    }
    entry["properties"] = describe(layer.properties);
    list.push_back(std::move(entry));
  }
  return list;
}

Json describe(const tiled::Map& map) {
  constexpr std::array shapes = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
  const CellRange cells = cells_of(map);
  Json tilesets = Json::array();
  for (const auto& tileset : map.tilesets) {
    tilesets.push_back({{"name", tileset->name},
                        {"file", tileset->file.string()},
                        {"tiles", tileset->tile_count()},
                        {"tile_width", tileset->tile_size.width},
                        {"tile_height", tileset->tile_size.height},
                        {"properties", describe(tileset->properties)}});
  }
  return {{"file", map.file.string()},
          {"orientation", shapes.at(static_cast<std::size_t>(map.grid.shape))},
          {"infinite", map.infinite},
          {"width", cells.end.x - cells.first.x},
          {"height", cells.end.y - cells.first.y},
          {"tile_width", map.grid.tile_size.width},
          {"tile_height", map.grid.tile_size.height},
          {"properties", describe(map.properties)},
          {"tilesets", tilesets},
          {"layers", describe(map.layers)}};
}

Json describe(const tiled::Document& document) {
  Json result = describe(document.maps.front());
  if (document.is_world) {
    result = {{"file", document.file.string()}, {"properties", describe(document.properties)}};
    for (const tiled::Map& map : document.maps) {
      Json& entry = result["maps"].emplace_back(describe(map));
      entry["x"] = map.position.x;
      entry["y"] = map.position.y;
    }
  }
  const Rect frame = frame_of(document);
  result["picture_width"] = frame.width;
  result["picture_height"] = frame.height;
  result["warnings"] = document.warnings;
  return result;
}

/// As the properties that would say the same.
Json guesses_in(const WorldState& world) {
  Json tiles = Json::array();
  Json layers = Json::array();
  std::set<TypeId> used;
  for (const world::TilePlane& plane : world.planes) {
    plane.for_each_type([&](TypeId type) { used.insert(type); });
    if (plane.has_guessed_height && plane.plane.z != 0)
      layers.push_back({{"name", plane.plane.name},
                        {"z", round_to_int(plane.plane.z->to_double() * 1000) / 1000.0}});
  }
  for (const TypeId id : used) {
    const world::TypeEntry& type = world.types[id];
    Json tile = {{"tile", type.origin}, {"properties", Json::object()}};
    if (type.is_guessed) tile["properties"]["boxes"] = tiled::text_of(type.type.boxes);
    if (type.is_guessed && type.type.bears) tile["properties"]["bears"] = true;
    if (type.stand_in) tile["as"] = "an outer wall, with the faces of the commonest";
    if (type.pivot) tile["as"] = "a slice of a building";
    if ((type.is_guessed || tile.contains("as")) && std::ranges::count(tiles, tile) == 0)
      tiles.push_back(std::move(tile));
  }
  return {{"layers", layers}, {"tiles", tiles}};
}

Json describe_with_guesses(tiled::Document document) {
  Json result = describe(document);
  result["guesses"] = {{"layers", Json::array()}, {"tiles", Json::array()}};
  const GridShape shape = document.maps.front().grid.shape;
  if (shape != GridShape::isometric && shape != GridShape::staggered) return result;
  try {
    result["guesses"] = guesses_in(*WorldAccess::share(tiled::make_world(std::move(document))));
  } catch (const Error& error) {
    result["guesses"]["error"] = error.what();
  }
  return result;
}

std::string text_of(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Prints a line, with each "{}" filled by a member of `entry`.
template <typename... Keys>
void line(int depth, std::string_view pattern, const Json& entry, Keys... keys) {
  const auto shown = [&](const char* key) {
    const Json& value = entry.at(key);
    return printable(value.is_string() ? value.get<std::string>() : text_of(value));
  };
  fmt::print("{:{}}{}\n", "", 2 * depth, fmt::format(fmt::runtime(pattern), shown(keys)...));
}

void print_properties(const Json& owner, int depth) {
  for (const auto& [name, value] : owner.at("properties").items()) {
    line(depth, "{} = {}", {{"name", name}, {"value", text_of(value)}}, "name", "value");
  }
}

void print_layers(const Json& owner, int depth) {
  for (const Json& layer : owner.at("layers")) {
    const std::string hidden = layer.at("visible") ? "" : " (hidden)";
    if (layer.contains("count")) line(depth, "{}: {} {}" + hidden, layer, "name", "count", "kind");
    if (layer.contains("image")) line(depth, "{}: image {}" + hidden, layer, "name", "image");
    if (layer.contains("layers")) line(depth, "{}: group" + hidden, layer, "name");
    print_properties(layer, depth + 1);
    if (layer.contains("layers")) print_layers(layer, depth + 1);
  }
}

void print_map(const Json& map) {
  line(0,
       map.at("infinite") ? "{}: {}, infinite, {}x{} cells of {}x{} pixels"
                          : "{}: {}, {}x{} cells of {}x{} pixels",
       map, "file", "orientation", "width", "height", "tile_width", "tile_height");
  print_properties(map, 1);
  fmt::print("Tilesets:\n");
  for (const Json& tileset : map.at("tilesets")) {
    line(1, "{}: {} tiles of {}x{}", tileset, "name", "tiles", "tile_width", "tile_height");
  }
  fmt::print("Layers, back to front:\n");
  print_layers(map, 1);
}

void print_guesses(const Json& guesses) {
  if (guesses.contains("error")) line(0, "It makes no world: {}", guesses, "error");
  if (guesses.at("layers").empty() && guesses.at("tiles").empty()) return;
  fmt::print("Guessed from the art:\n");
  for (const Json& layer : guesses.at("layers")) line(1, "layer {}: z = {}", layer, "name", "z");
  for (const Json& tile : guesses.at("tiles")) {
    tile.contains("as") ? line(1, "tile {}: {}", tile, "tile", "as")
                        : line(1, "tile {}", tile, "tile");
    print_properties(tile, 2);
  }
}

Json describe_wad(const std::filesystem::path& file, const wad::LoadOptions& options) {
  const wad::Level level = open_level(file, options);
  return {{"file", file.string()},
          {"levels", wad::levels(file)},
          {"level", level.name},
          {"sectors", level.world.sector_count()},
          {"things", level.world.things().size()},
          {"warnings", level.warnings}};
}

void print_wad(const Json& description) {
  line(0, "{}", description, "file");
  fmt::print("Levels:");
  for (const Json& name : description.at("levels"))
    fmt::print(" {}", printable(name.get<std::string>()));
  line(0, "\n{}: {} sectors, {} things", description, "level", "sectors", "things");
}

Json describe_mesh(const std::filesystem::path& file, const Mesh& mesh) {
  const MeshInfo info = info_of(mesh);
  print_warnings(info.warnings);
  const auto rounded = [](Vec3 own) {
    return Json{round_to_int(own.x * 1000) / 1000.0, round_to_int(own.y * 1000) / 1000.0,
                round_to_int(own.z * 1000) / 1000.0};
  };
  const mesh::Asset& asset = mesh.asset();
  Json actions = Json::array();
  for (const mesh::Clip& clip : asset.clips) {
    const auto index = static_cast<int>(actions.size());
    actions.push_back({{"name", clip.name},
                       {"milliseconds", clip.milliseconds},
                       {"loops", clip.loops},
                       {"idles", index == asset.idle},
                       {"walks", index == asset.walk}});
  }
  return {{"file", file.string()},
          {"triangles", info.triangles},
          {"size", rounded(mesh.bounds().size())},
          {"low", rounded(mesh.bounds().low)},
          {"actions", actions},
          {"nodes", info.nodes},
          {"warnings", info.warnings}};
}

void print_mesh(const Json& description) {
  line(0, "{}", description, "file");
  line(0, "{} triangles, in a box of {} cells from {}", description, "triangles", "size", "low");
  for (const Json& action : description.at("actions")) {
    fmt::print("  action {}: {} ms{}{}{}\n", printable(action.at("name").get<std::string>()),
               action.at("milliseconds").get<int>(), action.at("loops") == true ? ", loops" : "",
               action.at("idles") == true ? ", when it stands" : "",
               action.at("walks") == true ? ", when it goes" : "");
  }
  for (const Json& name : description.at("nodes"))
    fmt::print("  node {}\n", printable(name.get<std::string>()));
}

Json describe_art(const std::filesystem::path& file) {
  const Type type = load_type(file, World());
  if (type.sprite.frame_count() == 0) return describe_mesh(file, *type.mesh);
  Json actions = Json::array();
  for (const Action& action : type.actions) {
    actions.push_back({{"name", action.name},
                       {"facing", action.facing},
                       {"poses", action.poses},
                       {"milliseconds", action.milliseconds},
                       {"loops", action.loops}});
  }
  return {{"file", file.string()},
          {"poses", type.sprite.frame_count() / type.directions},
          {"directions", type.directions},
          {"width", type.sprite.size().width},
          {"height", type.sprite.size().height},
          {"size", {type.size->x.to_double(), type.size->y.to_double(), type.size->z.to_double()}},
          {"actions", actions}};
}

void print_art(const Json& description) {
  line(0, "{}", description, "file");
  line(0, "{} poses of {}x{} pixels, in a box of {} cells", description, "poses", "width", "height",
       "size");
  for (const Json& action : description.at("actions"))
    line(1, "{}, facing {}: poses {}", action, "name", "facing", "poses");
}

}  // namespace

void info(Arguments& arguments) {
  std::filesystem::path map;
  wad::LoadOptions level;
  bool as_json = false;
  arguments.positional("MAP", "A Tiled map or world, a WAD, a sheet or a model", into_path(map));
  declare_level(arguments, level);
  arguments.flag("--json", "Print it as one line of JSON", as_json);
  if (!arguments.parse()) return;

  const Json description = is_art(map)   ? describe_art(map)
                           : is_wad(map) ? describe_wad(map, level)
                                         : describe_with_guesses(open_document(map));
  if (as_json) return fmt::print("{}\n", text_of(description));
  if (description.contains("triangles")) return print_mesh(description);
  if (description.contains("actions")) return print_art(description);
  if (is_wad(map)) return print_wad(description);
  for (const Json& one : description.value("maps", Json::array({description}))) print_map(one);
  print_guesses(description.at("guesses"));
  line(0, "Picture: {}x{} pixels", description, "picture_width", "picture_height");
}

}  // namespace rhomb::cli
