// Makes three rooms, a door and an enemy, and lets a hero slide along a wall. It says what a fan of
// rays sees, and saves the view in colour and in one bit as walk.png.

#include <iostream>

#include "rhomb/rhomb.hpp"

using namespace rhomb;

namespace {

Sprite picture_of(Size size, const Contour& outline, Color color) {
  DrawList list;
  list.fill(std::span(&outline, 1), color);
  Surface picture(size);
  Renderer().draw(list, picture);
  return Sprite(picture);
}

}  // namespace

int main() {
  World world;
  world.add_sectors(
      {{.outlines = {{{0, 1}, {2, -2}, {6, -1}, {6, 3}, {2, 3}}}, .state = {0, 3}},
       {.outlines = {{{6, 0}, {8, 0}, {8, 2}, {6, 2}}}, .state = {0.25, 2, 200}},
       {.outlines = {{{8, -2}, {13, -3}, {14, 4}, {8, 4}}}, .state = {0.5, 3}, .sky = true}});
  const Sprite wood = picture_of({8, 8}, {{0, 0}, {8, 0}, {8, 8}, {0, 8}}, {140, 96, 56});
  const ThingId door =
      world.add({.type = world.add_type({.size = Offset{0.2, 2, 1.75}, .wall_texture = wood}),
                 .position = {6.5, 1, 0.25},
                 .door = Door{.opens = Door::Opens::sideways, .speed = 1}});
  const Sprite cone = picture_of({32, 44}, {{16, 0}, {32, 44}, {0, 44}}, {220, 70, 60});
  world.add(
      {.type = world.add_type({.sprite = cone, .look = Look::upright}), .position = {5.4, 2.4}});
  const Sprite gun = picture_of({40, 50}, {{14, 0}, {26, 0}, {36, 50}, {4, 50}}, {170, 180, 200});
  const TypeId weapon = world.add_type({.sprite = gun});

  Simulation simulation(world);
  const ThingId hero = world.add({.position = {1, 1.5}});
  simulation.set_body(hero, Body{});
  simulation.steer(hero, {2, 3});  // Into the wall, and so along it.
  simulation.open_door(door);
  for (int tick = 0; tick < Simulation::ticks_per_second; ++tick) simulation.tick();

  const Eye eye{.feet = world.find(hero)->position, .angle = -20, .weapon = {weapon}};
  std::cout << world.sectors_in_sight(eye.feet, eye.angle).size() << " rooms are in sight\n";

  const FirstPersonView view(world);
  Renderer renderer;
  Surface both({512, 192}, PixelFormat::xrgb8888);
  DrawList list;
  view.paint({256, 192}, eye, list);
  renderer.draw(list, both.view().part({0, 0, 256, 192}));
  Surface bits({256, 192}, PixelFormat::mono);
  view.draw_one_bit(bits, eye, Fill::rows, renderer);
  renderer.copy(bits, both.view().part({256, 0, 256, 192}));
  save_image("walk.png", both);
}
