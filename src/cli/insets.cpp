#include "cli/insets.hpp"

#include <algorithm>

#include "core/numbers.hpp"

namespace rhomb::cli {

Insets::Insets(const OpenedMap& scene, const Hero& hero, Renderer& renderer)
    : scene_(&scene),
      hero_(&hero),
      renderer_(&renderer),
      map_(*scene.world()),
      camera_(*scene.world(), {1, 1}, {.seconds = 0}) {
  camera_.follow(hero.id());
  camera_.zoom_to(1.0 / 8);
}

void Insets::draw(Size window, const Lens& lens, DrawList& list) {
  constexpr int gap = 8;
  const int width = std::clamp(window.width / 5, 16, 320);
  const Size size{width, width * 5 / 8};
  const auto put = [&](const ConstSurfaceView& picture, Point corner) {
    list.fill(grown(Rect::at(corner, size), 2), {16, 16, 20});
    list.draw(Sprite(picture), corner);
  };
  camera_.resize(size);
  camera_.update(0);
  map_.set_fog(hero_->fog());
  const Point top{window.width - size.width - gap, gap};
  put(map_.show(camera_.area(), camera_.lens(), *renderer_), top);
  Eye eye = hero_->eye();
  const Vec2 spot = camera_.project(eye.feet);
  list.fill(grown(Rect::at(top + Point{round_to_int(spot.x), round_to_int(spot.y)}, {}), 2),
            {255, 232, 90});
  if (hero_->is_inside()) return;

  eye.milliseconds = lens.milliseconds;
  Surface frame(size, PixelFormat::xrgb8888);
  DrawList own;
  scene_->first_person()->paint(size, eye, own);
  renderer_->draw(own, frame);
  put(frame, {top.x, window.height - size.height - gap});
}

}  // namespace rhomb::cli
