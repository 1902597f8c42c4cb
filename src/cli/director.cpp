#include "cli/director.hpp"

#include <algorithm>
#include <utility>

#include "cli/keys.hpp"
#include "core/numbers.hpp"
#include "iso/heading.hpp"

namespace rhomb::cli {

using iso::heading_step;

const std::vector<std::string_view>& camera_names() {
  static const std::vector<std::string_view> names{"following", "jumping", "look-ahead",
                                                   "over-the-shoulder"};
  return names;
}

Director::Director(const OpenedMap& scene, const Hero* hero, const Rect& first_area,
                   CameraMode mode)
    : scene_(&scene),
      hero_(hero),
      panner_(scene.unscaled_size(), scene.lens().scale, first_area),
      heading_(scene.lens().heading),
      wanted_heading_(heading_) {
  if (hero == nullptr) return;
  // So that what is followed is the hero's middle, and not its feet.
  const double waist = scene.body().height.to_double() / 2 * *scene.world()->options().z_unit;
  camera_.emplace(*scene.world(), first_area.size(),
                  CameraOptions{.mode = mode, .offset = {0, -waist}});
  camera_->turn_to(heading_);
  steer({}, first_area.size(), 0);
  camera_->settle();
}

Position Director::middle() const {
  const auto at = [&](Fixed z) { return scene_->iso()->unproject(panner_.middle(), z, heading_); };
  return at(scene_->world()->ground(at(0)).z);
}

void Director::follow(bool at_once) {
  if (!std::exchange(follows_, true)) {
    CameraOptions options = camera_->options();
    const CameraOptions own = std::exchange(options, {.stays_on_map = false});
    camera_->set_options(options);
    camera_->look_at(middle());
    camera_->settle();
    camera_->set_options(own);
  }
  camera_->follow(hero_->id());
  if (at_once) camera_->settle();
}

void Director::steer(const Input& input, Size window, double seconds) {
  const Vec2 before = panner_.middle();
  panner_.steer(input, window, seconds);
  if (!camera_) return;
  if (follows_ && panner_.middle() != before && input.wheel == 0) {
    follows_ = false;
    camera_->look_at(hero_->eye().feet);
  }
  camera_->resize(window);
  if (const double zoom = std::clamp(panner_.scale().x, 1.0 / 256, 256.0);
      std::exchange(zoom_, zoom) != zoom) {
    camera_->zoom_to(zoom);
    camera_->settle();
  }
  CameraOptions options = camera_->options();
  const bool turns_itself = follows_ && options.mode == CameraMode::over_the_shoulder;
  if (turns_itself) wanted_heading_ = heading_step * round_to_int(heading_ / heading_step);
  if (input.pressed.contains("c")) {
    options.mode = static_cast<CameraMode>((index_of(options.mode) + 1) % camera_names().size());
    camera_->set_options(options);
    if (turns_itself) camera_->turn_to(wanted_heading_ = 0);
    follow();
  }
  const int turn = any(input.pressed, {"x"}) - any(input.pressed, {"z"});
  if (turn != 0 && !turns_itself) camera_->turn_to(wanted_heading_ += turn * heading_step);
  if (any(input.pressed, {"0", "home"}) != 0) {
    camera_->turn_to(heading_ = wanted_heading_ = scene_->lens().heading);
    camera_->settle();
  }
}

void Director::advance(double seconds) {
  if (camera_) camera_->update(seconds);
}

Rect Director::frame(Size window, double seconds, Lens& lens) {
  lens.scale = panner_.scale();
  if (!camera_) return panner_.area(window);
  Camera now = *camera_;
  now.resize(window);
  now.update(seconds);
  lens.heading = now.lens().heading;
  if (follows_) {
    panner_.centre_on((to_vec2(now.area().corner()) + to_vec2(window) * 0.5) * (1 / zoom_));
  } else if (lens.heading != heading_) {
    panner_.centre_on(scene_->iso()->project(middle(), lens.heading));
  }
  heading_ = lens.heading;
  return panner_.area(window);
}

}  // namespace rhomb::cli
