#include "formats/art/baked_tileset.hpp"

#include <cmath>

#include "core/trigonometry.hpp"
#include "core/vec3.hpp"
#include "formats/tiled/write_xml.hpp"
#include "rhomb/image_file.hpp"
#include "world/world_state.hpp"

namespace rhomb::art {
namespace {

namespace fs = std::filesystem;
using tiled::add_property;
using tiled::set_attribute;

Size save_frames(const fs::path& file, const Sprite& sprite, int columns) {
  const Size frame = sprite.size();
  const Size size{columns * frame.width, ceil_div(sprite.frame_count(), columns) * frame.height};
  save_picture(file, Rect::at({}, size), [&](const Rect& /*part*/, DrawList& list) {
    for (int i = 0; i < sprite.frame_count(); ++i)
      list.draw(sprite, Point{i % columns * frame.width, i / columns * frame.height}, {.frame = i});
  });
  return size;
}

void add_tile(pugi::xml_node root, int id, const Type& type, Vec2 foot,
              const world::Lattice& lattice) {
  pugi::xml_node tile = root.append_child("tile");
  set_attribute(tile, "id", id);
  set_attribute(tile, "type", type.name);
  const Vec2 way = direction_of(lattice.toward_viewer() + 360.0 * id / type.directions);
  const Vec3 size = to_vec3(*type.size);
  const Vec2 base{std::abs(way.x) * size.x + std::abs(way.y) * size.y,
                  std::abs(way.y) * size.x + std::abs(way.x) * size.y};
  const Vec2 anchor = foot + lattice.step_to_pixels()(base) * 0.5;
  add_property(tile, "anchor_x", anchor.x);
  add_property(tile, "anchor_y", anchor.y);
  add_property(tile, "look", "upright");
  add_property(tile, "size_x", base.x);
  add_property(tile, "size_y", base.y);
  add_property(tile, "size_z", size.z);
  if (type.actions.empty() || id >= type.directions) return;
  const Action& action = type.actions.front();
  const pugi::xml_node animation = tile.append_child("animation");
  for (std::size_t i = 0; i < action.poses.size(); ++i)
    tiled::add_frame(animation, action.poses[i] * type.directions + id, action.milliseconds[i]);
}

}  // namespace

void save_tileset(const fs::path& file, const Type& type, const World& world) {
  const world::Lattice& lattice = WorldAccess::share(world)->lattice;
  const Size frame = type.sprite.size();
  const int frames = type.sprite.frame_count();
  // A row for each pose, if the sheet can be so wide and so high.
  int columns = type.directions;
  while (columns * frame.width > Sprite::max_side) columns /= 2;
  while (ceil_div(frames, columns) * frame.height > Sprite::max_side) columns *= 2;
  const fs::path image = fs::path(file).replace_extension(".png");
  const fs::path depth = file.parent_path() / (file.stem().string() + "-depth.png");
  save_frames(depth, type.depth, columns);
  const Size size = save_frames(image, type.sprite, columns);

  const Vec2 foot = *type.anchor - lattice.project(Offset{type.size->x, type.size->y, 0}) * 0.5;
  const Vec2 offset = lattice.anchor_to_centre() - foot + Vec2{0, 1.0 * frame.height};
  pugi::xml_document document;
  pugi::xml_node root =
      tiled::add_tileset(document, {type.name,
                                    image,
                                    size,
                                    frame,
                                    {round_to_int(offset.x), round_to_int(offset.y)},
                                    world.options().grid.tile_size});
  set_attribute(root, "objectalignment", "bottomleft");
  tiled::add_file_property(root, "depth", depth);
  tiled::add_int_property(root, "directions", type.directions);
  for (int id = 0; id < frames; ++id) add_tile(root, id, type, foot, lattice);
  tiled::save_xml(file, document);
}

}  // namespace rhomb::art
