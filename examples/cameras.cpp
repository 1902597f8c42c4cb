// Walks a hero round the island's village square under each of the four cameras, and writes an
// animation of each. Then it shows three views of the world at once, at night, as split.png.
// Usage: cameras ISLAND.tmx HERO.json

#include <array>
#include <iostream>

#include "rhomb/rhomb.hpp"

using namespace rhomb;

namespace {

struct Game {
  Game(const char* map, const char* art)
      : world(tiled::make_world(tiled::load(map))),
        simulation(world),
        hero(world.add({.type = world.add_type(load_type(art, world)),
                        .position = world.ground(route.back())})) {
    simulation.set_body(hero, Body{.speed = 4.5});
    simulation.walk_to(hero, world.ground(route[0]), 2);
  }

  void tick() {
    simulation.tick();
    for (const Event& event : simulation.events()) {
      if (event.kind == Event::Kind::arrived)
        simulation.walk_to(hero, world.ground(route[++leg % route.size()]), 2);
    }
  }

  std::array<Position, 3> route{{{42.5, 44.5}, {37.5, 49.5}, {35.5, 44.5}}};
  std::size_t leg = 0;
  World world;
  Simulation simulation;
  ThingId hero;
};

void film(const char* file, CameraMode mode, Game game) {
  constexpr Size frame{240, 160};
  Camera camera(game.world, frame, {.mode = mode, .offset = {0, -20}, .margin = 0.25, .lead = 3});
  camera.follow(game.hero);
  camera.zoom_to(0.6);
  IsoView view(game.world);
  Renderer renderer;
  const auto next_frame = [&](int number) -> Painter {
    for (int tick = 0; tick < 6; ++tick) {
      game.tick();
      camera.update(1.0 / Simulation::ticks_per_second);
    }
    const Sprite shown(view.show(camera.area(), camera.lens(std::int64_t{100} * number), renderer));
    return [shown](const Rect& /*part*/, DrawList& list) { list.draw(shown, Point{}); };
  };
  save_animation(file, Rect::at({}, frame), {44, 100, next_frame});
}

void split_screen(Game game) {
  game.world.set_ambient({60, 70, 115});
  game.world.edit(game.hero, [](Thing& hero) { hero.light = Light{.color = {255, 220, 170}}; });
  for (int tick = 0; tick < 40; ++tick) game.tick();
  Surface screen({960, 400}, PixelFormat::xrgb8888);
  Renderer renderer;
  // Each camera has a view of its own, which keeps what it has drawn.
  const auto show = [&](const Rect& part, CameraMode mode, double zoom) {
    Camera camera(game.world, part.size(), {.mode = mode});
    camera.follow(game.hero);
    camera.zoom_to(zoom);
    camera.update(0);
    renderer.copy(IsoView(game.world).show(camera.area(), camera.lens(), renderer),
                  screen.view().part(part));
  };
  show({0, 0, 636, 400}, CameraMode::over_the_shoulder, 1);
  show({640, 0, 320, 198}, CameraMode::following, 0.125);

  const Thing& hero = *game.world.find(game.hero);
  DrawList list;
  FirstPersonView(game.world)
      .paint({320, 198},
             {.feet = hero.position, .angle = hero.angle.to_double(), .thing = game.hero}, list);
  renderer.draw(list, screen.view().part({640, 202, 320, 198}));
  save_image("split.png", screen);
}

}  // namespace

int main(int count, char** words) try {
  if (count != 3) throw Error("usage: cameras ISLAND.tmx HERO.json");
  film("following.gif", CameraMode::following, {words[1], words[2]});
  film("jumping.gif", CameraMode::jumping, {words[1], words[2]});
  film("look-ahead.gif", CameraMode::look_ahead, {words[1], words[2]});
  film("over-the-shoulder.gif", CameraMode::over_the_shoulder, {words[1], words[2]});
  split_screen({words[1], words[2]});
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
