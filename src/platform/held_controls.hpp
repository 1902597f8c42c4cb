#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "rhomb/input.hpp"

namespace rhomb {

/// Clears the presses, the typing and the steps of the mouse and its wheel.
void forget_events(Input& input);

/// Sums up in an `Input` what is down on all devices.
class HeldControls {
 public:
  /// A key, a button or a way of a stick. It keeps its names until it is let go.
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

  /// Keeps only what lasts, such as the keys that are held.
  void forget_past();
  /// A key that is down already stays as it is.
  void set_key(int code, Control control, bool is_down);
  /// The left one is 1, the middle 2 and the right 3.
  void set_mouse_button(int button, bool is_down);

  /// Returns its number, the lowest that is free.
  int add_pad();
  void remove_pad(int pad);
  /// Buttons and axes are in SDL's order. A reading is from -1 to 1.
  void set_pad_button(int pad, std::size_t button, bool is_down);
  void set_pad_axis(int pad, std::size_t axis, double reading);

  Input input;

 private:
  void push(int pad, std::size_t way, double reading);
  void set(Source source, Control control, bool is_down);
  void sum_up();

  std::map<Source, Control> down_;
};

}  // namespace rhomb
