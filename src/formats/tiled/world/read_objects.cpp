#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "formats/tiled/layer_choice.hpp"
#include "formats/tiled/world/read_layers.hpp"

namespace rhomb::tiled {
namespace {

/// Around a shape on the ground. `to_ground` takes pixels from the shape's position.
Extent ground_of(const Object& object, const CellGeometry& geometry, const Transform& to_ground) {
  Transform to_pixels = geometry.from_object_space();
  to_pixels.offset = {};
  std::vector<Vec2> corners = object.points;
  if (corners.empty() && object.shape != Shape::point)
    corners = {{}, {object.size.x, 0}, object.size, {0, object.size.y}};
  if (corners.empty()) corners.emplace_back();
  Extent extent;
  for (const Vec2 corner : corners)
    extent.add(to_ground(Transform::rotation(object.rotation)(to_pixels(corner))));
  return extent;
}

}  // namespace

void read_objects(const LayerPlace& place, const LayerChoice& choice, TypeMaker& types,
                  WorldState& world) {
  const Map& map = *place.map;
  const auto& layer = std::get<ObjectLayer>(place.flat.layer->content);
  const CellGeometry geometry(map.grid, map.size.height);
  std::vector<const Object*> objects;
  for (const Object& object : layer.objects) objects.push_back(&object);
  if (layer.top_down)
    std::ranges::stable_sort(objects, {}, [](const Object* object) { return object->position.y; });

  int sequence = 0;
  for (const Object* object : objects) {
    const PropertyReader reader(map.file, fmt::format("{}, object {}", place.name(), object->id),
                                object->properties,
                                object->tile ? &properties_of(map, *object->tile) : nullptr);
    const Fixed z =
        *place.plane.z + reader.number("z", -World::max_height, World::max_height).value_or(0);
    const Vec2 pixel = geometry.from_object_space()(object->position) + place.shift;
    Thing thing{.storey = place.plane.storey,
                .visible = place.plane.visible && is_chosen(*object, choice),
                .opacity = opacity_byte(place.flat.opacity * object->opacity),
                .blend = place.plane.blend,
                .map_id = object->id,
                .name = object->name,
                .properties = object->properties};
    if (object->tile && place.role == LayerPlace::Role::art) {
      const Vec2 whole{std::floor(pixel.x), std::floor(pixel.y)};
      const TypeMaker::Made made =
          types.of_object({&map, "", place.flat.tint, pixel - whole}, *object, reader);
      thing.type = made.type;
      thing.position = world.lattice.unproject(
          whole + to_vec2(made.corner) + world.types[made.type].form.foot, z);
    } else {
      const Traits traits(reader, map.file);
      const Blocks blocks =
          place.role == LayerPlace::Role::collision ? Blocks::everything : traits.blocks;
      const Transform to_ground =
          world.lattice.to_ground() *
          Transform::translation(pixel - world.lattice.project(Offset{0, 0, z}));
      const Extent base = ground_of(*object, geometry, to_ground);
      const Vec2 size = base.high - base.low;
      const Fixed height = traits.size[2].value_or(
          blocks == Blocks::nothing ? 0 : world.options.storey_height.to_double());
      thing.type = types.unseen(
          object->class_name, {std::min(size.x, 4096.0), std::min(size.y, 4096.0), height}, blocks);
      thing.position = {base.low.x + size.x / 2, base.low.y + size.y / 2, z};
    }
    thing.position.z += world.heights.at(thing.position);
    reader.here([&] { world.check(thing.position); });
    const bool painted = world.types[thing.type].form.painted;
    world.things.add(std::move(thing),
                     painted ? std::optional(std::pair(place.order, sequence++)) : std::nullopt);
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
