// Builds a world with no file: stepped ground, a bridge, a pane of glass and a hidden hero. It says
// what is at one pixel, and saves the frame as world.png.

#include <iostream>

#include "rhomb/rhomb.hpp"

using namespace rhomb;

namespace {

/// The picture of a box on a grid of 64x32 diamonds.
Sprite box_picture(double x, double y, double z, Color color) {
  const auto at = [&](double along_x, double along_y, double up) {
    return Vec2{32 * (y + along_x - along_y), 16 * (along_x + along_y) + 32 * (z - up)};
  };
  DrawList list;
  list.fill(std::vector<Contour>{{at(0, 0, z), at(x, 0, z), at(x, 0, 0), at(x, y, 0), at(0, y, 0),
                                  at(0, y, z)}},
            color);
  const auto shade = [&](int share) {
    return Color{0, 0, 0, static_cast<std::uint8_t>(color.a * share / 100)};
  };
  list.fill(std::vector<Contour>{{at(0, y, z), at(x, y, z), at(x, y, 0), at(0, y, 0)}}, shade(15));
  list.fill(std::vector<Contour>{{at(x, y, z), at(x, 0, z), at(x, 0, 0), at(x, y, 0)}}, shade(35));
  Surface picture({static_cast<int>(at(x, 0, 0).x), static_cast<int>(at(x, y, 0).y)});
  Renderer().draw(list, picture);
  return Sprite(picture);
}

}  // namespace

int main() {
  World world({.size = {10, 10}, .smoothing = Smoothing::steps});
  const auto box = [&](double x, double y, double z, Color color) {
    return world.add_type({.sprite = box_picture(x, y, z, color), .size = Offset{x, y, z}});
  };

  // The floor's tiles overlap a little, so that their soft edges leave no seams.
  const TypeId grass = world.add_type(
      {.sprite = box_picture(1.125, 1.125, 0, {120, 165, 70}), .tile_offset = Vec2{-4, 2}});
  world.fill(world.add_plane({.name = "floor"}), world.cells(), grass);
  for (int y = 0; y < 7; ++y) {
    for (int x = 0; x < 2; ++x) world.set_height({x, y}, y < 5 ? 1.5 : 0.75);
    for (int x = 7; x < 10 && y < 4; ++x) world.set_height({x, y}, 1.5);
  }

  world.add(
      {.type = box(5, 1.5, 0.25, {200, 150, 90}), .position = {4.5, 2, 1.25}, .name = "bridge"});
  world.add({.type = box(0.5, 5, 0.5, {220, 90, 70}), .position = {4.5, 3.5}, .name = "pipe"});
  world.add({.type = box(0.75, 0.75, 0.75, {240, 200, 80}), .position = {5.5, 2, 1.5}});
  world.add({.type = box(3, 0.125, 1.5, {150, 220, 255, 120}), .position = {4.5, 7.5}});
  world.add({.type = box(0.25, 3, 1.5, {190, 185, 175}), .position = {8.5, 7.5}});
  const TypeId figure = box(0.5, 0.5, 1.25, {90, 110, 230});
  world.add({.type = figure, .position = world.centre({3, 6}), .mover = true});
  const ThingId hero =
      world.add({.type = figure, .mover = true, .silhouette = Color{255, 255, 255, 130}});
  world.move(hero, {7.7, 7.2});

  IsoView view(world);
  Renderer renderer;
  save_image("world.png", view.show({-10, -60, 660, 390}, {}, renderer));
  const std::optional<Hit> hit = view.pick({370, 40});
  if (hit && hit->thing) std::cout << "That is the " << world.find(hit->thing)->name << '\n';
}
