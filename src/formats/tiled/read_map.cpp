#include "formats/tiled/read_map.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/tiled/cell_data.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/read_object.hpp"
#include "formats/tiled/read_properties.hpp"
#include "formats/tiled/tile_finder.hpp"

namespace rhomb::tiled {
namespace {

int cell_coordinate(const Element& element, const char* attribute) {
  return element.integer(attribute, 0, -limits::cell_coordinate, limits::cell_coordinate);
}

Size size_in_cells(const Element& element, Size fallback) {
  return {element.integer("width", fallback.width, 0, limits::cell_coordinate),
          element.integer("height", fallback.height, 0, limits::cell_coordinate)};
}

BlendMode read_blend_mode(const Element& element) {
  return element.choice<BlendMode>("mode", {{"normal", BlendMode::normal},
                                            {"add", BlendMode::add},
                                            {"multiply", BlendMode::multiply},
                                            {"screen", BlendMode::screen},
                                            {"overlay", BlendMode::overlay},
                                            {"darken", BlendMode::darken},
                                            {"lighten", BlendMode::lighten},
                                            {"color-dodge", BlendMode::color_dodge},
                                            {"color-burn", BlendMode::color_burn},
                                            {"hard-light", BlendMode::hard_light},
                                            {"soft-light", BlendMode::soft_light},
                                            {"difference", BlendMode::difference},
                                            {"exclusion", BlendMode::exclusion}});
}

Layer read_layer_settings(const Element& element, Library& library) {
  Layer layer;
  layer.id = element.integer("id", 0, 0, std::numeric_limits<int>::max());
  layer.name = element.text("name");
  layer.class_name = element.text("class");
  layer.visible = element.flag("visible", true);
  layer.opacity = std::clamp(element.number("opacity", 1, -1e9, 1e9), 0.0, 1.0);
  if (element.text("tintcolor").starts_with('#')) {
    layer.tint = element.color("tintcolor").value_or(layer.tint);
  } else if (element.has("tintcolor")) {
    library.warn(element.error(fmt::format(
        "layer {}: as in Tiled, a tintcolor with no # is ignored", in_quotes(layer.name))));
  }
  // An image layer's offset was once called x and y.
  const bool old =
      element.name() == "imagelayer" && !element.has("offsetx") && !element.has("offsety");
  layer.offset = {element.pixels(old ? "x" : "offsetx"), element.pixels(old ? "y" : "offsety")};
  layer.parallax = {element.number("parallaxx", 1, -1e6, 1e6),
                    element.number("parallaxy", 1, -1e6, 1e6)};
  layer.blend = read_blend_mode(element);
  layer.properties = read_properties(element, library.project());
  library.project().complete(layer.properties, layer.class_name, "layer");
  return layer;
}

class LayerReader {
 public:
  LayerReader(const Element& root, Library& library, Map& map)
      : library_(&library), map_(&map), tiles_(root, library, map) {}

  std::vector<Layer> read_layers(const Element& parent, int depth, bool parent_shown) {
    if (depth > limits::nesting) {
      throw parent.error(
          fmt::format("groups are nested deeper than the limit of {}", limits::nesting));
    }
    std::vector<Layer> layers;
    for (const Element& element : parent.children()) {
      const std::string_view kind = element.name();
      if (kind != "layer" && kind != "objectgroup" && kind != "imagelayer" && kind != "group") {
        continue;
      }
      Layer& layer = layers.emplace_back(read_layer_settings(element, *library_));
      const bool shown = parent_shown && layer.visible;
      if (kind == "layer") layer.content = read_tiles(element, shown);
      if (kind == "objectgroup") layer.content = read_objects(element, shown);
      if (kind == "imagelayer") layer.content = read_image(element, shown);
      if (kind == "group") layer.content = GroupLayer{read_layers(element, depth + 1, shown)};
    }
    return layers;
  }

 private:
  /// A stale id spoils no picture while its layer is hidden, and Tiled opens such maps.
  void report_stale(const Error& error, bool shown) {
    if (shown) throw Error(error);
    library_->warn(error);
  }

  TileLayer read_tiles(const Element& element, bool shown) {
    const std::string label = "layer " + in_quotes(element.text("name"));
    const Element data = element.child("data");
    std::vector<Element> blocks = data.children("chunk");
    const bool chunked = !blocks.empty();
    if (!chunked && data) blocks.push_back(data);

    TileLayer layer;
    bool reported = false;
    for (const Element& block : blocks) {
      const Size size = chunked ? size_in_cells(block, {}) : size_in_cells(element, map_->size);
      const Cell first{
          cell_coordinate(element, "x") +
              (chunked ? cell_coordinate(block, "x") : cell_coordinate(element, "startx")),
          cell_coordinate(element, "y") +
              (chunked ? cell_coordinate(block, "y") : cell_coordinate(element, "starty"))};
      library_->count_cells(block, size);
      const std::vector<std::uint32_t> ids = decode_cells(data, block, size, label);
      for (int i = 0; i < count_of(ids); ++i) {
        const std::uint32_t gid = ids[to_size(i)];
        if (TileFinder::is_empty(gid)) continue;
        const Cell cell{first.x + i % size.width, first.y + i / size.width};
        if (const TileRef* tile = tiles_.find(gid)) {
          layer.set(cell, *tile);
        } else if (!std::exchange(reported, true)) {
          report_stale(block.error(fmt::format("{}, cell {},{}: {}", label, cell.x, cell.y,
                                               tiles_.why_not(gid))),
                       shown);
        }
      }
    }
    return layer;
  }

  ObjectLayer read_objects(const Element& element, bool shown) {
    ObjectLayer layer;
    layer.color = element.color("color");
    layer.top_down = element.choice<bool>("draworder", {{"topdown", true}, {"index", false}});
    for (const Element& child : element.children("object")) {
      Object object = read_object(child, library_->project(),
                                  child.has("template") ? template_of(child) : Object());
      give_tile(child, tiles_, object, shown && object.visible);
      static const Tile plain;
      const Tile* tile = &plain;
      if (object.tile) {
        const Tileset& tileset = *map_->tilesets[to_size(object.tile->tileset)];
        if (const Tile* own = tileset.find(object.tile->tile)) tile = own;
        const Vec2 own = to_vec2(tileset.art(object.tile->tile).value().area.size());
        if (object.size.x == 0) object.size.x = own.x;
        if (object.size.y == 0) object.size.y = own.y;
      }
      // What its tile says comes before its class's defaults.
      library_->project().complete(object.properties,
                                   object.class_name.empty() ? tile->class_name : object.class_name,
                                   "object", tile->properties);
      layer.objects.push_back(std::move(object));
    }
    return layer;
  }

  void give_tile(const Element& element, TileFinder& tiles, Object& object, bool shown) {
    const auto gid = static_cast<std::uint32_t>(element.long_integer("gid"));
    if (TileFinder::is_empty(gid)) return;
    if (const TileRef* tile = tiles.find(gid)) {
      object.tile = *tile;
      object.shape = Shape::tile;
    } else {
      report_stale(element.error(fmt::format("object {}: {}", object.id, tiles.why_not(gid))),
                   shown);
    }
  }

  const Object& template_of(const Element& instance) {
    const std::filesystem::path file = instance.reference("template");
    if (const auto known = templates_.find(file); known != templates_.end()) return known->second;
    try {
      const Element root = library_->open(file, "template").root();
      const Element element = root.child("object");
      if (!element) throw root.error("the template holds no object");
      if (element.has("template")) throw element.error("a template cannot use another template");
      TileFinder tiles(root, *library_, *map_);
      Object object = read_object(element, library_->project());
      give_tile(element, tiles, object, true);
      return templates_[file] = std::move(object);
    } catch (const Error& error) {
      throw instance.error(fmt::format("template {}", error.what()));
    }
  }

  ImageLayer read_image(const Element& element, bool shown) {
    ImageLayer layer{library_->image(element.child("image")), element.flag("repeatx"),
                     element.flag("repeaty")};
    library_->decode();
    if (shown) library_->require(layer.image.get());
    return layer;
  }

  Library* library_;
  Map* map_;
  TileFinder tiles_;
  std::map<std::filesystem::path, Object> templates_;
};

void read_grid(const Element& root, Map& map) {
  if (!root.has("orientation")) throw root.error("not a Tiled map: it has no orientation");
  map.grid.shape = root.choice<GridShape>("orientation", {{"orthogonal", GridShape::orthogonal},
                                                          {"isometric", GridShape::isometric},
                                                          {"staggered", GridShape::staggered},
                                                          {"hexagonal", GridShape::hexagonal},
                                                          {"oblique", GridShape::oblique}});
  map.infinite = root.flag("infinite");
  map.size = map.infinite ? size_in_cells(root, {})
                          : Size{root.required_integer("width", 1, limits::cell_coordinate),
                                 root.required_integer("height", 1, limits::cell_coordinate)};
  const bool staggers =
      map.grid.shape == GridShape::staggered || map.grid.shape == GridShape::hexagonal;
  map.grid.tile_size = {root.required_integer("tilewidth", staggers ? 2 : 1, limits::tile_side),
                        root.required_integer("tileheight", staggers ? 2 : 1, limits::tile_side)};
  std::tie(map.grid.draws_leftward, map.grid.draws_upward) =
      root.choice<std::pair<bool, bool>>("renderorder", {{"right-down", {false, false}},
                                                         {"right-up", {false, true}},
                                                         {"left-down", {true, false}},
                                                         {"left-up", {true, true}}});
  map.grid.staggers_x = root.choice<bool>("staggeraxis", {{"y", false}, {"x", true}});
  map.grid.staggers_even = root.choice<bool>("staggerindex", {{"odd", false}, {"even", true}});
  map.grid.hex_side = root.integer("hexsidelength", 0, 0, limits::tile_side);
  map.grid.skew = {root.integer("skewx", 0, -limits::tile_side, limits::tile_side),
                   root.integer("skewy", 0, -limits::tile_side, limits::tile_side)};
}

}  // namespace

Map read_map(const std::filesystem::path& file, Library& library) {
  const SourceFile source(file, "map");
  const Element root = source.root();
  Map map;
  map.file = file;
  map.class_name = root.text("class");
  read_grid(root, map);
  map.parallax_origin = {root.pixels("parallaxoriginx"), root.pixels("parallaxoriginy")};
  map.background = root.color("backgroundcolor");
  map.properties = read_properties(root, library.project());
  library.project().complete(map.properties, map.class_name, "map");
  map.layers = LayerReader(root, library, map).read_layers(root, 0, true);
  return map;
}

}  // namespace rhomb::tiled
