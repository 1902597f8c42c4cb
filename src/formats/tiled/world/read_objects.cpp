#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/errors_at.hpp"
#include "formats/tiled/layer_choice.hpp"
#include "formats/tiled/vocabulary.hpp"
#include "formats/tiled/world/model_traits.hpp"
#include "formats/tiled/world/read_layers.hpp"
#include "formats/tiled/world/read_machines.hpp"
#include "formats/tiled/world/shapes.hpp"
#include "world/meshes.hpp"

namespace rhomb::tiled {
namespace {

/// The corners of a shape, in cells, if the editor shows it at height `z`.
std::vector<Vec2> corners_of(const Object& object, const LayerPlace& place, const WorldState& world,
                             Fixed z) {
  std::vector<Vec2> corners = points_of(object);
  Transform to_pixels = CellGeometry(place.map->grid, place.map->size.height).from_object_space();
  const Vec2 pixel = to_pixels(object.position) + place.shift;
  to_pixels.offset = {};
  const Transform to_ground =
      world.lattice.to_ground() *
      Transform::translation(pixel - world.lattice.project(Offset{0, 0, z}));
  for (Vec2& corner : corners)
    corner = to_ground(Transform::rotation(object.rotation)(to_pixels(corner)));
  return corners;
}

/// From the middle of the box around them. It has no points if it is just that box.
Outline outline_of(const Object& object, std::vector<Vec2> corners, const Extent& base) {
  const auto is_of_box = [&](Vec2 corner) {
    return (Fixed(corner.x) == base.low.x || Fixed(corner.x) == base.high.x) &&
           (Fixed(corner.y) == base.low.y || Fixed(corner.y) == base.high.y);
  };
  if (!has_outline(object) ||
      (object.shape == Shape::rectangle && std::ranges::all_of(corners, is_of_box)))
    return {};
  for (Vec2& corner : corners) corner = corner - (base.low + base.high) * 0.5;
  return {std::move(corners), object.shape != Shape::polyline};
}

/// Gives a thing the box around a shape, and returns its outline.
Outline make_box(const Object& object, const LayerPlace& place, const PropertyReader& reader,
                 TypeMaker& types, const WorldState& world, Fixed z, Thing& thing) {
  constexpr double thinnest_door = 1.0 / 8;
  const Traits traits(reader);
  TypeMaker::Textures textures = types.textures(traits, reader);
  Extent base;
  const std::vector<Vec2> corners = corners_of(object, place, world, z);
  for (const Vec2 corner : corners) base.add(corner);
  const Vec2 size = base.high - base.low;
  thing.position = {base.low.x + size.x / 2, base.low.y + size.y / 2, z};
  Fixed height = world.options.storey_height;
  if (const std::optional<int> convex = world.sectors.find(thing.position)) {
    const world::Room& room = world.sectors.room_of(*convex);
    height = std::clamp<Fixed>(room.ceiling - room.floor, 0, World::max_height);
    if (thing.door && textures[0].frame_count() == 0) textures[0] = types.planks();
  }
  const Blocks blocks =
      place.role == LayerPlace::Role::collision || thing.door ? Blocks::everything : traits.blocks;
  if (thing.lift) height = textures[0].frame_count() > 0 ? 0.125 : 0;
  if (blocks == Blocks::nothing && textures[0].frame_count() == 0) height = 0;
  const auto side = [&](double length) {
    return std::clamp(length, thing.door ? thinnest_door : 0, 4096.0);
  };
  thing.type = types.of_box(
      object.tile ? class_of(*place.map, object) : object.class_name,
      {side(size.x), side(size.y), traits.size[2].value_or(height.to_double())}, blocks, textures);
  // A door needs the thickness of its box.
  const bool is_too_thin = thing.door && std::min(size.x, size.y) < thinnest_door;
  return is_too_thin || std::max(size.x, size.y) > 4096 ? Outline()
                                                        : outline_of(object, corners, base);
}

/// Gives a thing the art that it names, and its angle.
void dress(const std::string& class_name, const PropertyReader& reader, TypeMaker& types,
           const WorldState& world, Thing& thing) {
  const bool is_start = equal_ignoring_case(class_name, "start");
  const std::optional<TypeId> art =
      types.of_art(class_name, reader, world.types[thing.type].frames > 0);
  thing.type = art.value_or(thing.type);
  const world::TypeEntry& type = world.types[thing.type];
  const double usual =
      art && !type.is_all_mesh() ? world.lattice.toward_viewer() : type.tile_angle.to_double();
  if (is_start || art || type.has_views())
    thing.angle = reader.number("angle", -3600, 3600).value_or(usual);
  if (art) thing.action = reader.reference("action").value_or("");
  if (!type.type.mesh) return;
  if (!art && !type.has_views()) thing.angle = type.tile_angle;
  thing.hidden_nodes = names_in(reader, "hidden_nodes");
  errors_at(reader, [&] { world::check_names(world, thing); });
}

/// Maps also give the class to what is merely in the way.
bool is_wall_cover(const Object& object, const LayerPlace& place, const PropertyReader& reader,
                   const WorldState& world) {
  return equal_ignoring_case(class_of(*place.map, object), "wall") && !object.tile &&
         has_outline(object) && !world.sectors.empty() &&
         !solid_by(reader).value_or(place.is_solid || place.role == LayerPlace::Role::collision) &&
         (reader.path("texture") || reader.is_number("offset_x") || reader.is_number("offset_y") ||
          reader.is_number("scale"));
}

void cover_walls(const Object& object, const LayerPlace& place, const PropertyReader& reader,
                 TypeMaker& types, const WorldState& world, Thing& thing) {
  Wall wall{corners_of(object, place, world, *place.plane.z),
            reader.number("offset_x", -1e6, 1e6).value_or(0),
            reader.number("offset_y", -1e6, 1e6).value_or(0),
            reader.number("scale", 1.0 / 64, 64).value_or(1)};
  if (object.shape != Shape::polyline) wall.points.push_back(wall.points.front());
  for (Vec2& point : wall.points)
    point = point - Vec2{thing.position.x.to_double(), thing.position.y.to_double()};
  thing.wall = std::move(wall);
  thing.type = types.of_picture(object.class_name, "texture", reader);
}

/// The editor shows it on top of any stack of cubes that is drawn at its pixel.
Position on_stacks(Position place, const WorldState& world) {
  if (std::ranges::none_of(world.planes, &world::TilePlane::bears)) return place;
  constexpr double step = 1.0 / 16;
  const Vec2 pixel = world.lattice.project(place);
  Fixed highest = 0;
  for (const world::TilePlane& plane : world.planes)
    highest = std::max(highest, *plane.plane.z + 4);
  for (Fixed z = highest; z > 0; z -= step) {
    const Position over = world.lattice.unproject(pixel, z);
    const Fixed top = world.top_of_tiles({over.x, over.y});
    if (top > z - step && top <= z) return world.lattice.unproject(pixel, top);
  }
  return place;
}

}  // namespace

void read_sectors(const LayerPlace& place, const LayerChoice& choice, TypeMaker& types,
                  const WorldState& world, std::vector<Sector>& sectors) {
  for (const Object& object : std::get<ObjectLayer>(place.flat.layer->content).objects) {
    if (!is_sector(object) || !place.plane.visible || !is_chosen(object, choice)) continue;
    const PropertyReader reader = types.reader_of(*place.map, object, place.name());
    if (object.tile || object.text || object.shape == Shape::point)
      reader.fail("a sector must be a polygon, a rectangle or an ellipse");
    const auto height = [&](const char* name) {
      return reader.number(name, -World::max_height, World::max_height);
    };
    const Traits traits(reader);
    const Fixed floor = height("floor").value_or(0);
    const Fixed ceiling =
        traits.blocks != Blocks::nothing
            ? floor
            : height("ceiling").value_or((floor + world.options.storey_height).to_double());
    if (ceiling < floor) reader.fail("ceiling", "it is below the floor");
    const std::optional<Fixed> water = reader.is_number("water") ? height("water") : std::nullopt;
    const double light = reader.number("light", 0, 256).value_or(1);
    const auto [wall_texture, floor_texture, ceiling_texture] = types.textures(traits, reader);
    sectors.push_back(
        {.outlines = {corners_of(object, place, world, *place.plane.z)},
         .state = {floor + *place.plane.z, ceiling + *place.plane.z,
                   std::min(round_to_int(light <= 1 ? 255 * light : light), 255)},
         .sky = reader.flag("sky").value_or(false),
         .wall_texture = wall_texture,
         .floor_texture = floor_texture,
         .ceiling_texture = ceiling_texture,
         .name = object.name,
         .floor_rise = height("floor_rise").value_or(0),
         .ceiling_rise = height("ceiling_rise").value_or(0),
         .toward = angle_toward(reader).value_or(0),
         .flicker = reader.choice<Flicker>("flicker", {"none", "random", "fast", "slow", "glow"})
                        .value_or(Flicker::none),
         .map_id = object.id,
         .outside_texture = types.texture("outside_texture", reader),
         .roof_texture = types.texture("roof_texture", reader),
         .water = water ? std::optional(*water + *place.plane.z) : std::nullopt,
         .water_color = reader.color("water_color").value_or(Sector().water_color),
         .water_texture = types.texture("water_texture", reader)});
    errors_at(reader, [&] { WorldState::check(sectors.back()); });
  }
}

void read_objects(const LayerPlace& place, const LayerChoice& choice, TypeMaker& types,
                  WorldState& world, std::vector<std::pair<ThingId, PropertyReader>>& warps) {
  const Map& map = *place.map;
  const auto& layer = std::get<ObjectLayer>(place.flat.layer->content);
  const CellGeometry geometry(map.grid, map.size.height);
  std::vector<const Object*> objects;
  for (const Object& object : layer.objects) {
    if (!is_sector(object)) objects.push_back(&object);
  }
  if (layer.top_down)
    std::ranges::stable_sort(objects, {}, [](const Object* object) { return object->position.y; });
  const bool has_tiles = !std::ranges::all_of(world.planes, &world::TilePlane::is_empty);
  int sequence = 0;
  for (const Object* object : objects) {
    const PropertyReader reader = types.reader_of(map, *object, place.name());
    const Fixed own_z = reader.number("z", -World::max_height, World::max_height).value_or(0);
    // Of sectors the editor shows a plan, in which an object's own height does not lift it.
    const Vec2 pixel = geometry.from_object_space()(object->position) + place.shift;
    const bool is_in_plan =
        !world.sectors.empty() &&
        (!has_tiles || world.sectors.find(world.lattice.unproject(pixel, *place.plane.z)) ||
         equal_ignoring_case(class_of(map, *object), "opening"));
    const Fixed shown_z = *place.plane.z + (is_in_plan ? 0 : own_z);
    Thing thing{.storey = place.plane.storey,
                .visible = place.plane.visible && is_chosen(*object, choice),
                .opacity = opacity_byte(place.flat.opacity * object->opacity),
                .blend = place.plane.blend,
                .map_id = object->id,
                .name = object->name,
                .properties = object->properties};
    read_machine(class_of(map, *object), reader, world, thing);
    if (thing.opening && thing.opening->floor) *thing.opening->floor += *place.plane.z;
    if (thing.opening && thing.opening->ceiling) *thing.opening->ceiling += *place.plane.z;
    Outline outline;
    if (object->tile && place.role == LayerPlace::Role::art) {
      const Vec2 whole{std::floor(pixel.x), std::floor(pixel.y)};
      const TypeMaker::Made made =
          types.of_object({&map, "", place.flat.tint, pixel - whole}, *object, reader);
      thing.type = made.type;
      thing.position = world.lattice.unproject(
          whole + to_vec2(made.corner) + world.types[made.type].form.foot, shown_z);
    } else {
      outline = make_box(*object, place, reader, types, world, shown_z, thing);
    }
    const TypeId bare = thing.type;
    dress(class_of(map, *object), reader, types, world, thing);
    // Only a type that is made of the tile has the tile's.
    if (object->tile && world.types[thing.type].type.properties.empty())
      thing.properties = properties_of(map, *object);
    // What works by being entered is not made solid by its layer.
    const bool is_entered = thing.lift || thing.ramp || thing.warp || thing.opening || thing.light;
    const bool is_solid = place.is_solid && !is_entered && solid_by(reader).value_or(true) &&
                          (has_outline(*object) || world.types[thing.type].is_drawn());
    errors_at(reader, [&] {
      thing.type = types.refined(thing.type, thing.type == bare ? outline : Outline(), is_solid);
    });
    if (is_wall_cover(*object, place, reader, world))
      cover_walls(*object, place, reader, types, world, thing);
    thing.position.z = *place.plane.z + own_z;
    if (thing.position.z == 0) thing.position = on_stacks(thing.position, world);
    // The plan has it in a sector, unless it is said to be over the roof.
    if (const std::optional<int> convex = own_z == 0 && *place.plane.z == 0
                                              ? world.sectors.find(thing.position)
                                              : world.piece_at(thing.position)) {
      const Fixed floor = world.sectors.room_of(*convex).floor_at(thing.position);
      thing.position.z = own_z == 0 ? floor : std::max(thing.position.z, floor);
    } else if (!world.sectors.find(thing.position)) {
      thing.position.z += world.heights.at(thing.position);
    } else {
      thing.position.z = std::max(thing.position.z, world.heights.at(thing.position));
    }
    errors_at(reader, [&] { world.check(thing); });
    const bool painted = world.types[thing.type].form.painted && !is_in_plan;
    const ThingId id = world.things.add(
        std::move(thing),
        painted ? std::optional(std::pair(place.order, sequence++)) : std::nullopt);
    if (world.things[id.slot].thing.warp) warps.emplace_back(id, reader);
  }
}

void read_image(const LayerPlace& place, WorldState& world) {
  const auto& layer = std::get<ImageLayer>(place.flat.layer->content);
  if (!layer.image || layer.image->pixels.size().empty()) return;
  const Size size = layer.image->pixels.size();
  const Sprite image =
      TilePictures().sprite({layer.image.get(), Rect::at({}, size)}, place.flat.tint);

  // A small image is repeated ahead, so that few copies are drawn.
  const Cell copies{layer.repeat_x ? ceil_div(128, size.width) : 1,
                    layer.repeat_y ? ceil_div(128, size.height) : 1};
  Surface sheet({size.width * copies.x, size.height * copies.y});
  DrawList list;
  for_each_cell({{}, copies}, [&](Cell copy) {
    list.draw(image, Point{copy.x * size.width, copy.y * size.height});
  });
  Renderer({.threads = 1}).draw(list, sheet);
  world.backdrops.push_back({.type = world.types.add({.sprite = Sprite(sheet), .look = Look::flat}),
                             .plane = place.plane,
                             .order = place.order,
                             .corner = {round_to_int(place.shift.x), round_to_int(place.shift.y)},
                             .repeat_x = layer.repeat_x,
                             .repeat_y = layer.repeat_y});
}

}  // namespace rhomb::tiled
