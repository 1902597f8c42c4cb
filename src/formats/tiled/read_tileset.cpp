#include "formats/tiled/read_tileset.hpp"

#include <limits>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/read_object.hpp"
#include "formats/tiled/read_properties.hpp"

namespace rhomb::tiled {
namespace {

constexpr int max_int = std::numeric_limits<int>::max();

/// Numbers between commas, with -1 for one that is left out.
std::vector<int> read_numbers(const Element& element, const char* attribute) {
  std::vector<int> numbers;
  const std::string_view text = element.text(attribute);
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    numbers.push_back(floor_to_int(parse_number(text.substr(start, end - start)).value_or(-1)));
    start = end + 1;
  }
  return numbers;
}

std::uint8_t terrain_number(int number, const WangSet& set) {
  return static_cast<std::uint8_t>(number > 0 && number <= count_of(set.terrains) ? number : 0);
}

WangSet read_wang_set(const Element& element) {
  WangSet set{.name = std::string(element.text("name")), .terrains = {}, .tiles = {}};
  for (const Element& color : element.children("wangcolor")) {
    set.terrains.emplace_back(color.text("name"));
  }
  for (const Element& tile : element.children("wangtile")) {
    const std::vector<int> numbers = read_numbers(tile, "wangid");
    if (numbers.size() != 8) continue;  // A form that only Tiled 1.1 to 1.4 wrote.
    WangSet::Colors& colors = set.tiles[tile.integer("tileid", 0, 0, max_int)];
    for (std::size_t i = 0; i < 8; ++i) colors[i] = terrain_number(numbers[i], set);
  }
  return set;
}

/// Before Tiled 1.5, each tile listed the terrains of its corners.
WangSet read_old_terrains(const Element& tileset) {
  WangSet set{.name = "Terrains", .terrains = {}, .tiles = {}};
  for (const Element& terrain : tileset.child("terraintypes").children("terrain")) {
    set.terrains.emplace_back(terrain.text("name"));
  }
  for (const Element& tile : tileset.children("tile")) {
    const std::vector<int> numbers = read_numbers(tile, "terrain");
    if (numbers.size() != 4) continue;
    const auto corner = [&](std::size_t i) { return terrain_number(numbers[i] + 1, set); };
    set.tiles[tile.integer("id", 0, 0, max_int)] = {0, corner(1), 0, corner(3),
                                                    0, corner(2), 0, corner(0)};
  }
  return set;
}

/// Old JSON describes a tile in two places, so this adds to what is known.
void read_tile(const Element& element, Library& library, Tile& tile) {
  if (!element.class_name().empty()) tile.class_name = element.class_name();
  if (element.child("properties")) tile.properties = read_properties(element, library.project());
  tile.probability = element.number("probability", tile.probability, 0, 1e9);
  if (element.child("image")) {
    tile.image = library.image(element.child("image"));
    tile.image_area = {element.whole_pixels("x"), element.whole_pixels("y"),
                       element.integer("width", 0, 0, limits::tile_side),
                       element.integer("height", 0, 0, limits::tile_side)};
  }
  for (const Element& frame : element.child("animation").children("frame")) {
    tile.animation.push_back(
        {frame.integer("tileid", 0, 0, max_int), frame.integer("duration", 0, 0, max_int)});
  }
  for (const Element& object : element.child("objectgroup").children("object")) {
    Object& shape = tile.collision.emplace_back(read_object(object, library.project()));
    library.project().complete(shape.properties, shape.class_name, "object");
  }
}

std::optional<Vec2> read_alignment(const Element& element) {
  return element.choice<std::optional<Vec2>>("objectalignment", {{"unspecified", std::nullopt},
                                                                 {"topleft", Vec2{0, 0}},
                                                                 {"top", Vec2{0.5, 0}},
                                                                 {"topright", Vec2{1, 0}},
                                                                 {"left", Vec2{0, 0.5}},
                                                                 {"center", Vec2{0.5, 0.5}},
                                                                 {"right", Vec2{1, 0.5}},
                                                                 {"bottomleft", Vec2{0, 1}},
                                                                 {"bottom", Vec2{0.5, 1}},
                                                                 {"bottomright", Vec2{1, 1}}});
}

}  // namespace

Tileset read_tileset(const Element& element, Library& library) {
  Tileset tileset;
  tileset.name = element.text("name");
  tileset.class_name = element.text("class");
  tileset.file = element.file();
  tileset.sheet = library.image(element.child("image"));
  const auto side = [&](const char* name) {
    return tileset.sheet ? element.required_integer(name, 1, limits::tile_side)
                         : element.integer(name, 0, 0, limits::tile_side);
  };
  tileset.tile_size = {side("tilewidth"), side("tileheight")};
  tileset.margin = element.integer("margin", 0, 0, limits::tile_side);
  tileset.spacing = element.integer("spacing", 0, 0, limits::tile_side);
  const Element offset = element.child("tileoffset");
  tileset.tile_offset = {offset.integer("x", 0, -limits::tile_side, limits::tile_side),
                         offset.integer("y", 0, -limits::tile_side, limits::tile_side)};
  tileset.object_alignment = read_alignment(element);
  tileset.drawn_at_grid_size =
      element.choice<bool>("tilerendersize", {{"tile", false}, {"grid", true}});
  tileset.keeps_aspect =
      element.choice<bool>("fillmode", {{"stretch", false}, {"preserve-aspect-fit", true}});
  tileset.properties = read_properties(element, library.project());
  library.project().complete(tileset.properties, tileset.class_name, "tileset");
  const Element turns = element.child("transformations");
  tileset.transformations = {turns.flag("hflip"), turns.flag("vflip"), turns.flag("rotate"),
                             turns.flag("preferuntransformed")};
  for (const Element& tile : element.children("tile")) {
    read_tile(tile, library, tileset.tiles[tile.integer("id", 0, 0, max_int)]);
  }
  if (element.child("terraintypes")) tileset.wang_sets.push_back(read_old_terrains(element));
  for (const Element& set : element.child("wangsets").children("wangset")) {
    tileset.wang_sets.push_back(read_wang_set(set));
  }
  return tileset;
}

}  // namespace rhomb::tiled
