// Generates an island and edits it: it fells a wood, floods a cell, raises a hill and marks its
// ore. Then it finds the way to the upper storey of the house, and saves the frame as edits.png.

#include <iostream>

#include "rhomb/rhomb.hpp"

using namespace rhomb;

int main() try {
  std::filesystem::create_directories("island");
  generate_island("island/island.tmx", {.size = {64, 64}, .seed = 1});
  World world = tiled::make_world(tiled::load("island/island.tmx"));

  world.fill(*world.find_plane("plants"), {{30, 24}, {48, 35}}, TypeId::none);
  world.set_terrain(*world.find_plane("ground"), {45, 44}, "shallow water");
  for (const ThingId sheep : world.things_near({45, 45}, 2.5)) world.remove(sheep);
  for (int y = 28; y < 31; ++y) {
    for (int x = 36; x < 39; ++x) world.set_height({x, y}, world.height({x, y}) + 1.5);
  }
  world.set_data({37, 29}, {"ore", std::int64_t{12}});

  Simulation simulation(world);
  const Path way = simulation.find_path(world.centre({43, 47}), world.centre({38, 39}, 1)).value();
  std::cout << "The way ends " << way.points.back().z.to_double() << " cells up\n";

  IsoView view(world);
  view.cut_above(1);
  Contour line;
  for (const Position point : way.points) line.push_back(view.project(point));
  DrawList list;
  const Rect area{1660, 830, 900, 700};
  view.paint(area, {}, list);
  list.stroke(line, {255, 240, 80}, 3);
  Surface frame(area.size(), PixelFormat::xrgb8888);
  Renderer().draw(list, frame, {.origin = area.corner()});
  save_image("edits.png", frame);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
