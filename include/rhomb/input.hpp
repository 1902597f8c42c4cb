#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "rhomb/geometry.hpp"

namespace rhomb {

/// A piece of text, or else a key that edits text, such as "backspace" or "left".
struct Typed {
  std::string text{};
  std::string key{};

  bool operator==(const Typed&) const = default;
};

/// Further names for what `Input` reports.
///
/// - A key that prints is also known by its place, which is what a US keyboard has there. "key w"
///   is the Z of a French keyboard. Use these for keys that belong together, such as WASD.
/// - A sign that the layout has no key for comes from the key that types it in the US: "+" is
///   shift and "=". The keypad gives "+" and "-" too.
/// - Each gamepad has its number, from 1: "pad 2 a", "pad 2 left stick up".
struct InputAliases {
  std::set<std::string> held{};
  std::set<std::string> pressed{};
  std::map<std::string, double> pushed{};

  bool operator==(const InputAliases&) const = default;
};

/// What the user did since the last look.
///
/// Keys have their names in lower case: "a", "1", "+", "left", "space", "escape", "f1", "left
/// shift", "keypad +". Buttons are "mouse left", "mouse middle" and "mouse right". A letter that
/// the layout lacks, as a Russian one lacks "w", names the key at its place.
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
  InputAliases aliases{};
  std::set<int> gamepads{};  ///< The numbers of those that are plugged in.
  /// In order, and again while a key repeats. It is empty until `Window::start_text_input`.
  std::vector<Typed> typed{};
  std::string composition{};  ///< What an input method shows and has not yet handed over.
  bool focused = true;

  bool operator==(const Input&) const = default;
};

}  // namespace rhomb
