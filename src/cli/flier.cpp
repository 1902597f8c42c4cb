#include "cli/flier.hpp"

#include <algorithm>
#include <cmath>

#include "cli/keys.hpp"
#include "core/trigonometry.hpp"

namespace rhomb::cli {

Flier::Flier(const Scene& scene) : scene_(&scene), eye_(scene.eye()) {
  eye_.weapon.type = scene.world()->find_type("weapon");
}

bool Flier::can_be_at(Position place) const {
  return scene_->has_outside() || scene_->world()->sector_at(place);
}

void Flier::land_at(Position place) {
  if (can_be_at(place)) eye_.feet = scene_->world()->ground(place);
}

void Flier::steer(const Input& input, double seconds) {
  constexpr double cells_a_second = 4;
  constexpr double degrees_a_second = 120;
  constexpr double degrees_a_pixel = 0.15;
  // A tap may be over before it is seen as held, and still moves a little.
  const auto time_on = [&](std::initializer_list<const char*> more,
                           std::initializer_list<const char*> less) {
    const int held = any(input.held, more) - any(input.held, less);
    return held != 0 ? held * seconds
                     : (any(input.pressed, more) - any(input.pressed, less)) / 30.0;
  };
  eye_.angle = std::remainder(eye_.angle + degrees_a_pixel * input.mouse_step.x +
                                  degrees_a_second * time_on({"right"}, {"left"}),
                              360);
  eye_.pitch = std::clamp(eye_.pitch - degrees_a_pixel * input.mouse_step.y, -60.0, 60.0);

  const World& world = *scene_->world();
  const double speed =
      cells_a_second * (any(input.held, {"left shift", "right shift"}) != 0 ? 3 : 1);
  const Vec2 ahead = direction_of(eye_.angle);
  const Vec2 way = (ahead * time_on({"w", "up"}, {"s", "down"}) +
                    Vec2{-ahead.y, ahead.x} * time_on({"d"}, {"a"})) *
                   speed;
  const double climb = time_on({"e", "pageup"}, {"q", "pagedown"}) * speed / 2;
  for (const Offset step : {Offset{way.x, way.y}, Offset{way.x, 0}, Offset{0, way.y}, Offset{}}) {
    const Position to = eye_.feet + step + Offset{0, 0, climb};
    if (!can_be_at(to)) continue;
    // Flying straight up or down changes the floor in rooms over rooms, and a step onward follows
    // it.
    const Position from = eye_.feet + Offset{0, 0, climb};
    const Fixed clearance = std::max<Fixed>(from.z - world.ground(from).z, 0);
    eye_.feet =
        world.ground(to + Offset{0, 0, step == Offset{} ? 0 : 0.5}) + Offset{0, 0, clearance};
    eye_.feet.z = std::min<Fixed>(eye_.feet.z, World::max_height);
    break;
  }
  if (any(input.pressed, {"0", "home"}) != 0) *this = Flier(*scene_);
}

}  // namespace rhomb::cli
