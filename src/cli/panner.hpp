#pragma once

#include "cli/opened_map.hpp"
#include "game/camera_controller.hpp"
#include "rhomb/controls.hpp"

namespace rhomb::cli {

/// Chooses what a window shows from above: where the user has scrolled to, or else what the camera
/// on the hero sees.
class Panner {
 public:
  /// `area` is the first view. There is a camera if the scene has a world.
  Panner(const OpenedMap& scene, game::CameraControllerImpl* camera, const Rect& area);

  /// Until the user scrolls away. With `at_once` the view does not glide there.
  void follow(bool at_once);
  /// Call it on each tick.
  void steer(const game::Controls& keys, Size window);
  /// Takes what the camera would show, and gives the lens its scale.
  Rect frame(const Rect& seen, Lens& lens);

 private:
  [[nodiscard]] Vec2 scale() const;
  /// On the ground.
  [[nodiscard]] Position middle() const;
  void zoom(int steps, Vec2 from_middle);
  void move(Vec2 window_pixels);
  void steer_camera(const game::Controls& keys);

  const OpenedMap* scene_;
  game::CameraControllerImpl* camera_;
  Vec2 first_middle_;
  Vec2 middle_;  // In unscaled pixels.
  int zoom_steps_ = 0;
  bool follows_ = false;
  double heading_;  // Of the last frame.
  double wanted_heading_;
};

}  // namespace rhomb::cli
