#include "generator/tmx/map_file.hpp"

#include <cstring>
#include <string>

#include "generator/art/picture.hpp"
#include "generator/art/ray_caster.hpp"
#include "generator/models/house.hpp"
#include "generator/noise.hpp"
#include "generator/tmx/painting_order.hpp"
#include "generator/tmx/xml.hpp"
#include "rhomb/image_file.hpp"

namespace rhomb::generator {
namespace {

/// An isometric map counts the places of objects in tile heights along both axes.
constexpr double pixels_per_cell = tile_size.height;

void save_heightmap(const std::filesystem::path& file, const Grid<float>& heights) {
  Surface image(heights.size());
  const SurfaceView view = image.view();
  for_each_in(heights.bounds(), [&](int x, int y) {
    const std::uint32_t pixel = pack_argb(to_color(Rgb{1, 1, 1} * (heights(x, y) / height_scale)));
    std::memcpy(view.row(y) + to_size(x) * sizeof pixel, &pixel, sizeof pixel);
  });
  save_image(file, image);
}

class LayerWriter {
 public:
  LayerWriter(pugi::xml_node map, const Plan& plan, const MapArt& art)
      : map_(map), plan_(plan), art_(art) {}

  void write_all() {
    add_tiles("ground", 0, [&](int x, int y) { return ground_gid(x, y); });
    add_things("shadows", 0, true);
    add_tiles("plants", 0, [&](int x, int y) {
      const std::optional<Piece>& plant = plan_.plants(x, y);
      return plant ? gid_of(*plant) : 0;
    });
    add_tiles("floor", 0, [&](int x, int y) { return boards_gid(x, y); });
    add_things("village", 0, false);
    add_tiles("upper floor", 1, [&](int x, int y) {
      return house_stairs.moved(plan_.house).contains({x, y}) ? 0 : boards_gid(x, y);
    });
    add_things("upstairs", 1, false);
    add_things("roof", 2, false);
    add_places();
    set_attribute(map_, "nextlayerid", next_layer_);
    set_attribute(map_, "nextobjectid", next_object_);
  }

 private:
  [[nodiscard]] const WrittenTileset& tileset_of(Piece piece) const {
    return art_.tilesets[piece.collection + 1U];
  }
  [[nodiscard]] int gid_of(Piece piece) const { return tileset_of(piece).first_gid + piece.index; }
  [[nodiscard]] int ground_gid(int x, int y) const {
    return 1 + art_.ground.find(plan_.corners(x, y), hash_at(plan_.seed + 12, x, y));
  }
  [[nodiscard]] int boards_gid(int x, int y) const {
    if (!Rect::at(plan_.house, house_size).contains({x, y})) return 0;
    return 1 + art_.ground.find_boards(hash_at(plan_.seed + 13, x, y));
  }

  pugi::xml_node add_layer(const char* element, const char* name, int storey) {
    const pugi::xml_node layer = map_.append_child(element);
    set_attribute(layer, "id", next_layer_++);
    set_attribute(layer, "name", name);
    if (storey > 0) {
      set_attribute(layer, "offsetx", 0);
      set_attribute(layer, "offsety", -storey * storey_height * pixels_per_cell);
      add_int_property(layer, "storey", storey);
    }
    return layer;
  }

  template <typename GidAt>
  void add_tiles(const char* name, int storey, const GidAt& gid_at) {
    pugi::xml_node layer = add_layer("layer", name, storey);
    set_attribute(layer, "width", plan_.size.width);
    set_attribute(layer, "height", plan_.size.height);
    std::string csv;
    for_each_in(Rect::at({}, plan_.size), [&](int x, int y) {
      if (x == 0) csv += '\n';
      csv += std::to_string(gid_at(x, y));
      csv += ',';
    });
    csv.back() = '\n';
    const pugi::xml_node data = layer.append_child("data");
    set_attribute(data, "encoding", "csv");
    data.text().set(csv.c_str());
  }

  pugi::xml_node add_object(pugi::xml_node layer, Vec3 place) {
    const pugi::xml_node object = layer.append_child("object");
    set_attribute(object, "id", next_object_++);
    set_attribute(object, "x", place.x * pixels_per_cell);
    set_attribute(object, "y", place.y * pixels_per_cell);
    return object;
  }

  void add_thing(pugi::xml_node layer, const PlannedThing& thing) {
    constexpr RayGrid lens = isometric_lens();
    const TileSheet& sheet = tileset_of(thing.piece).sheet;
    const Point handle = Point{sheet.tile.width / 2, sheet.tile.height} - sheet.offset;
    const Vec2 from_origin = to_vec2(handle - sheet.origins[thing.piece.index]);
    const pugi::xml_node object =
        add_object(layer, lens.ground(lens.project(thing.place) + from_origin));
    set_attribute(object, "gid", gid_of(thing.piece));
    set_attribute(object, "width", sheet.tile.width);
    set_attribute(object, "height", sheet.tile.height);
    const double z = thing.place.z + art_.catalogue[thing.piece].box.low.z;
    if (z != 0) add_property(object, "z", z);
  }

  /// Shadows that are things of their own go under the floor and the plants.
  void add_things(const char* name, int storey, bool shadows) {
    const pugi::xml_node layer = add_layer("objectgroup", name, storey);
    set_attribute(layer, "draworder", "index");
    std::vector<PlannedThing> things = plan_.things;
    std::erase_if(things, [&](const PlannedThing& thing) {
      return thing.storey != storey ||
             art_.catalogue[thing.piece].shape.solids().empty() != shadows;
    });
    for (const PlannedThing& thing : in_painting_order(things, art_.catalogue))
      add_thing(layer, thing);
  }

  void add_places() {
    const pugi::xml_node layer = add_layer("objectgroup", "places", 0);
    set_attribute(layer, "visible", 0);
    pugi::xml_node start = add_object(layer, plan_.start);
    set_attribute(start, "type", "start");
    add_property(start, "angle", 270);
    start.append_child("point");
    for (const auto& [cells, toward, rise] : plan_.ramps) {
      const Vec2 corner = to_vec2(cells.corner());
      const pugi::xml_node ramp = add_object(layer, {corner.x, corner.y, 0});
      set_attribute(ramp, "type", "ramp");
      set_attribute(ramp, "width", cells.width * pixels_per_cell);
      set_attribute(ramp, "height", cells.height * pixels_per_cell);
      add_property(ramp, "rise", rise);
      add_property(ramp, "toward", toward);
    }
  }

  pugi::xml_node map_;
  const Plan& plan_;
  const MapArt& art_;
  int next_layer_ = 1;
  int next_object_ = 1;
};

}  // namespace

void save_map(const std::filesystem::path& file, const Plan& plan, const MapArt& art) {
  const std::filesystem::path heightmap = file_beside(file, "heights", ".png");
  save_heightmap(heightmap, plan.heights);

  pugi::xml_document document;
  pugi::xml_node map = document.append_child("map");
  set_attribute(map, "version", "1.8");
  set_attribute(map, "orientation", "isometric");
  set_attribute(map, "renderorder", "right-down");
  set_attribute(map, "width", plan.size.width);
  set_attribute(map, "height", plan.size.height);
  set_attribute(map, "tilewidth", tile_size.width);
  set_attribute(map, "tileheight", tile_size.height);
  set_attribute(map, "infinite", 0);
  set_attribute(map, "backgroundcolor", color_text(traits_of(Terrain::deep).color));
  add_property(map, "height_scale", height_scale);
  add_property(map, "heightmap", reference_to(heightmap));
  add_property(map, "hill_shading", 0.7);
  add_property(map, "smoothing", "spline");
  add_property(map, "storey_height", storey_height);
  for (const WrittenTileset& tileset : art.tilesets) {
    const pugi::xml_node node = map.append_child("tileset");
    set_attribute(node, "firstgid", tileset.first_gid);
    set_attribute(node, "source", reference_to(tileset.file));
  }
  LayerWriter(map, plan, art).write_all();
  save_xml(file, document);
}

}  // namespace rhomb::generator
