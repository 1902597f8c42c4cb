#pragma once

#include <map>

#include <SDL.h>

#include "platform/held_controls.hpp"

namespace rhomb {

/// Turns SDL's events into `Input`. A gamepad is opened when it is plugged in.
class EventReader : public HeldControls {
 public:
  /// `density` is the window's pixels to a point.
  void take(const SDL_Event& event, double density);

  bool takes_text = false;

 private:
  void take_key(const SDL_KeyboardEvent& event);
  void take_window(const SDL_WindowEvent& event);
  void take_gamepad(const SDL_Event& event);

  std::map<SDL_JoystickID, int> pad_numbers_;
};

}  // namespace rhomb
