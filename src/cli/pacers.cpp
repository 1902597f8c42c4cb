#include "cli/pacers.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/numbers.hpp"
#include "core/random.hpp"
#include "generator/characters.hpp"

namespace rhomb::cli {

int to_and_fro(std::int64_t distance, int reach) {
  return static_cast<int>(std::abs((distance + 3 * reach) % (4 * reach) - 2 * reach)) - reach;
}

Pacers::Pacers(int count, const OpenedMap& scene, const Rect& area) : scene_(&scene) {
  if (count == 0) return;
  figures_ = generator::walking_figures();
  Random random(1);
  for (int i = 0; i < count; ++i) {
    walkers_.push_back(
        {area.corner() + Point{random.between(0, area.width), random.between(0, area.height)},
         {random.between(-2, 2), random.between(-1, 1)},
         random.between(0, figures_.frame_count() / 4 - 1) * 4});
  }
  World* world = scene.world();
  if (world == nullptr) return;
  const Offset size{0.4, 0.4, generator::figure_feet.y / *world->options().z_unit};
  const Vec2 to_front =
      scene.iso()->project(Position{size.x * 0.5, size.y * 0.5}) - scene.iso()->project({});
  const TypeId type = world->add_type({.sprite = figures_,
                                       .look = Look::upright,
                                       .size = size,
                                       .anchor = to_vec2(generator::figure_feet) + to_front});
  for (Walker& walker : walkers_) walker.thing = world->add({.type = type, .mover = true});
}

Point Pacers::feet_of(const Walker& walker) const {
  const int steps = to_and_fro(frame_, 32);
  return walker.start + Point{walker.pace.x * steps, walker.pace.y * steps};
}

void Pacers::step(int frame) {
  frame_ = frame;
  World* world = scene_->world();
  if (world == nullptr) {
    std::ranges::stable_sort(walkers_, {}, [&](const Walker& walker) { return feet_of(walker).y; });
    return;
  }
  const Vec2 scale = scene_->lens().scale;
  for (const Walker& walker : walkers_) {
    const Point feet = feet_of(walker);
    world->edit(walker.thing, [&](Thing& thing) {
      thing.position = world->ground(scene_->iso()->unproject({feet.x / scale.x, feet.y / scale.y},
                                                              0, scene_->lens().heading));
      thing.frame = frame_of(walker);
    });
  }
}

void Pacers::draw(DrawList& list) const {
  for (const Walker& walker : walkers_)
    list.draw(figures_, feet_of(walker) - generator::figure_feet, {.frame = frame_of(walker)});
}

}  // namespace rhomb::cli
