#pragma once

#include <optional>
#include <string_view>

#include "cli/hero.hpp"
#include "cli/panner.hpp"
#include "rhomb/camera.hpp"

namespace rhomb::cli {

/// In the order of `CameraMode`.
const std::vector<std::string_view>& camera_names();

/// Chooses what a window shows from above: where the user has scrolled to, or else what a camera on
/// the hero sees.
class Director {
 public:
  /// There is a hero if the scene has a world.
  Director(const OpenedMap& scene, const Hero* hero, const Rect& first_area, CameraMode mode);

  /// Until the user scrolls away. With `at_once` the view does not glide there.
  void follow(bool at_once = false);
  void steer(const Input& input, Size window, double seconds);
  /// Call it after each tick. The camera runs on the world's time, so that a replay shows the same.
  void advance(double seconds);
  /// Frames the view, `seconds` after the last `advance`, and gives a lens its scale and heading.
  Rect frame(Size window, double seconds, Lens& lens);

  [[nodiscard]] CameraMode mode() const {
    return camera_ ? camera_->options().mode : CameraMode::following;
  }

 private:
  /// On the ground.
  [[nodiscard]] Position middle() const;

  const OpenedMap* scene_;
  const Hero* hero_;
  Panner panner_;
  std::optional<Camera> camera_;
  bool follows_ = false;
  double heading_;  // Of the last frame.
  double wanted_heading_;
  double zoom_ = 1;
};

}  // namespace rhomb::cli
