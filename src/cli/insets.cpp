#include "cli/insets.hpp"

#include <algorithm>

#include "core/numbers.hpp"

namespace rhomb::cli {

Insets::Insets(game::CameraControllerImpl& main)
    : main_(&main),
      map_(&main.stage().add_camera({{.options = {.seconds = 0},
                                      .visible = false,
                                      .follow = main.settings().follow,
                                      .zoom = 1.0 / 8,
                                      .fog = main.settings().fog}})),
      eye_(&main.stage().add_camera({{.visible = false}})) {
  const auto& map = main.stage().controllers()[1];
  json settings = map->save();
  settings["known"] = main.save()["known"];
  map->restore(settings, nullptr);
}

void Insets::draw(game::Canvas& hud, bool is_shown) {
  constexpr int gap = 8;
  const Size screen = hud.size();
  const int width = std::clamp(screen.width / 5, 16, 320);
  const Size size{width, width * 5 / 8};
  const auto put = [&](game::CameraController& camera, game::CameraSettings settings, int top,
                       bool shows) {
    const Rect area = Rect::at({screen.width - size.width - gap, top}, size);
    const Vec2 whole = to_vec2(screen);
    settings.visible = shows && area.x >= 0 && area.y >= 0 && top + size.height <= screen.height;
    if (settings.visible) {
      settings.viewport = {area.x / whole.x, area.y / whole.y, area.width / whole.x,
                           area.height / whole.y};
      const Rect rim = grown(area, 2);
      for (const Rect& side :
           {Rect{rim.x, rim.y, rim.width, 2}, Rect{rim.x, top + size.height, rim.width, 2},
            Rect{rim.x, top, 2, size.height}, Rect{area.x + width, top, 2, size.height}})
        hud.pen().fill(side, {16, 16, 20});
    }
    camera.set(settings);
  };
  put(*map_, map_->settings(), gap, is_shown);
  const game::CameraSettings& own = main_->settings();
  put(*eye_,
      {.first_person = true,
       .follow = own.follow,
       .pitch = own.pitch,
       .mouse_look = 0,
       .weapon = own.weapon},
      screen.height - size.height - gap, is_shown && !own.first_person);
  if (!map_->settings().visible) return;
  const Vec2 spot = map_->project(main_->eye().feet).value();
  hud.pen().fill(grown(Rect::at({round_to_int(spot.x), round_to_int(spot.y)}, {}), 2),
                 {255, 232, 90});
}

}  // namespace rhomb::cli
