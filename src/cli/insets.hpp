#pragma once

#include "game/stage.hpp"

namespace rhomb::cli {

/// Two more cameras, in the corners of the screen: a minimap, and what the hero sees.
class Insets {
 public:
  explicit Insets(game::CameraControllerImpl& main);

  /// Puts them in their places, and draws their frames.
  void draw(game::Canvas& hud, bool is_shown);

 private:
  game::CameraControllerImpl* main_;
  game::CameraController* map_;
  game::CameraController* eye_;
};

}  // namespace rhomb::cli
