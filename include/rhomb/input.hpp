#pragma once

#include <map>
#include <set>
#include <string>

#include "rhomb/geometry.hpp"

namespace rhomb {

/// What the user did since the last look.
///
/// Keys have their names in lower case: "a", "1", "+", "left", "space", "escape", "f1", "left
/// shift", "keypad +". Buttons are "mouse left", "mouse middle" and "mouse right".
///
/// All gamepads count as one, with the names of an Xbox controller: "pad a", "pad b", "pad x", "pad
/// y", "pad start", "pad back", "pad up" and its like, "left shoulder", "left trigger", "left
/// stick" for its click, "left stick up" and its like, and the same on the right.
struct Input {
  std::set<std::string> held{};
  std::set<std::string> pressed{};
  /// How far, up to 1, each trigger and each way of a stick is pushed. Past half, it is also held.
  std::map<std::string, double> pushed{};
  Point mouse{};  ///< In the window's pixels.
  Point mouse_step{};
  bool mouse_inside = false;
  int wheel = 0;         ///< Notches away from the user.
  bool exposed = false;  ///< The window needs its frame again.
  bool closed = false;
};

}  // namespace rhomb
