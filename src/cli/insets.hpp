#pragma once

#include "game/stage.hpp"

namespace rhomb::cli {

/// Two more cameras, in the corners of the screen: a minimap, and what the hero sees.
class Insets {
 public:
  Insets(game::CameraControllerImpl& main, bool is_shown);

  void toggle() { is_shown_ = !is_shown_; }
  /// Puts them in their places, and draws their frames.
  void draw(game::Canvas& hud);

 private:
  game::CameraControllerImpl* main_;
  game::CameraController* map_;
  game::CameraController* eye_;
  bool is_shown_;
};

}  // namespace rhomb::cli
