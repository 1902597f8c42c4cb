#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include <SDL.h>

#include "rhomb/input.hpp"

namespace rhomb {

/// Turns SDL's events into `Input`. A gamepad is opened when it is plugged in.
class EventReader {
 public:
  /// Keeps only what lasts, such as the keys that are held.
  void forget_past();
  /// `density` is the window's pixels to a point.
  void take(const SDL_Event& event, double density);

  Input input;
  bool takes_text = false;

 private:
  /// A key, a button or a way of a stick that is down. It keeps its names until it is let go.
  struct Control {
    std::string name;
    std::vector<std::string> aliases{};
    double pushed = 0;  ///< Of a trigger or a stick.
    bool is_held = true;
  };
  /// A gamepad's number, or one of these, and a code of that device's.
  using Source = std::pair<int, int>;
  static constexpr int keyboard = 0;
  static constexpr int mouse = -1;

  static Control control_of(const SDL_Keysym& key);
  void take_key(const SDL_KeyboardEvent& event);
  void take_window(const SDL_WindowEvent& event);
  void take_gamepad(const SDL_Event& event);
  void push(int pad, std::size_t way, double reading);
  void set(Source source, Control control, bool is_down);
  void sum_up();

  std::map<Source, Control> down_;
  std::map<SDL_JoystickID, int> pad_numbers_;
};

}  // namespace rhomb
