#include "cli/panner.hpp"

#include <algorithm>
#include <cmath>

#include "cli/play_flags.hpp"
#include "core/numbers.hpp"
#include "iso/heading.hpp"

namespace rhomb::cli {
namespace {

Vec2 divided(Vec2 a, Vec2 b) {
  return {a.x / b.x, a.y / b.y};
}

Vec2 middle_of(const Rect& area) {
  return to_vec2(area.corner()) + to_vec2(area.size()) * 0.5;
}

}  // namespace

Panner::Panner(const OpenedMap& scene, game::CameraControllerImpl* camera, const Rect& area)
    : scene_(&scene),
      camera_(camera),
      first_middle_(divided(middle_of(area), scene.lens().scale)),
      middle_(first_middle_),
      heading_(scene.lens().heading),
      wanted_heading_(heading_) {
  if (camera_ != nullptr) steer_camera({});
}

// 1, 1.5, 2, 3, 4 and so on, and likewise downward.
Vec2 Panner::scale() const {
  return scene_->lens().scale * std::ldexp((zoom_steps_ & 1) != 0 ? 1.5 : 1, zoom_steps_ >> 1);
}

Position Panner::middle() const {
  const auto at = [&](Fixed z) { return scene_->iso()->unproject(middle_, z, heading_); };
  return at(scene_->world()->ground(at(0)).z);
}

/// The middle stays on the map, so that the map cannot be lost.
void Panner::move(Vec2 window_pixels) {
  if (window_pixels == Vec2{}) return;
  const Vec2 to = middle_ + divided(window_pixels, scale());
  const Vec2 picture = to_vec2(scene_->unscaled_size());
  middle_ = {std::clamp(to.x, std::min(0.0, middle_.x), std::max(picture.x, middle_.x)),
             std::clamp(to.y, std::min(0.0, middle_.y), std::max(picture.y, middle_.y))};
}

void Panner::zoom(int steps, Vec2 from_middle) {
  constexpr int most_steps = 8;
  if (steps == 0) return;
  const Vec2 fixed_point = middle_ + divided(from_middle, scale());
  zoom_steps_ = std::clamp(zoom_steps_ + steps, -most_steps, most_steps);
  middle_ = fixed_point - divided(from_middle, scale());
}

void Panner::follow(bool at_once) {
  Camera& camera = camera_->camera();
  if (!std::exchange(follows_, true)) {
    const CameraOptions own = camera.options();
    camera.set_options({.stays_on_map = false});
    camera.look_at(middle());
    camera.settle();
    camera.set_options(own);
  }
  camera.follow(camera_->settings().follow);
  if (at_once) camera.settle();
}

void Panner::steer(const game::Controls& keys, Size window) {
  const Input& input = keys.input();
  const double pixels_a_tick = (keys.held("shift") ? 2800.0 : 700.0) / Simulation::ticks_per_second;
  const Vec2 before = middle_;
  move(Vec2{keys.axis("west", "east"), keys.axis("ahead", "back")} * pixels_a_tick);
  if (keys.held("drag") || keys.released("drag"))
    move(keys.pressed("drag") ? Vec2{} : -to_vec2(input.mouse_step));
  zoom(input.wheel, to_vec2(input.mouse) - to_vec2(window) * 0.5);
  zoom(keys.pressed("nearer") ? 1 : keys.pressed("farther") ? -1 : 0, {});
  if (keys.pressed("reset")) {
    zoom_steps_ = 0;
    middle_ = first_middle_;
  }
  follows_ &= middle_ == before || input.wheel != 0;
  if (camera_ == nullptr) return;
  if (keys.pressed("reset")) {
    camera_->camera().turn_to(heading_ = wanted_heading_ = scene_->lens().heading);
    camera_->camera().settle();
  }
  steer_camera(keys);
}

void Panner::steer_camera(const game::Controls& keys) {
  using iso::heading_step;
  Camera& camera = camera_->camera();
  const CameraMode mode = camera.options().mode;
  const bool turns_itself = follows_ && mode == CameraMode::over_the_shoulder;
  if (!follows_) camera.look_at(camera_->eye().feet);
  if (const double zoom = std::clamp(scale().x, 1.0 / 256, 256.0); zoom != camera.lens().scale.x) {
    camera.zoom_to(zoom);
    camera.settle();
  }
  if (turns_itself) wanted_heading_ = heading_step * round_to_int(heading_ / heading_step);
  if (keys.pressed("c")) {
    camera_->change([&](game::CameraSettings& own) {
      own.options.mode = static_cast<CameraMode>((index_of(mode) + 1) % camera_names().size());
    });
    camera.turn_to(wanted_heading_ = turns_itself ? 0 : wanted_heading_);
    follow(false);
  }
  const int turn = keys.pressed("key x") ? 1 : keys.pressed("key z") ? -1 : 0;
  if (turn != 0 && !turns_itself) camera.turn_to(wanted_heading_ += turn * heading_step);
}

Rect Panner::frame(const Rect& seen, Lens& lens) {
  lens.scale = scale();
  if (follows_) {
    middle_ = middle_of(seen) * (1 / camera_->camera().lens().scale.x);
  } else if (lens.heading != heading_) {
    middle_ = scene_->iso()->project(middle(), lens.heading);
  }
  heading_ = lens.heading;
  return Rect::at({round_to_int(middle_.x * scale().x - seen.width / 2.0),
                   round_to_int(middle_.y * scale().y - seen.height / 2.0)},
                  seen.size());
}

}  // namespace rhomb::cli
