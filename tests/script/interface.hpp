#pragma once

#include "script/play.hpp"

namespace rhomb::test {

struct Device {
  std::string up, down, left, right, accept, grab, cancel;
};

/// A game with an interface, which is played as a player would: by the texts that show.
class Interface : public Lua {
 protected:
  /// Notes where each text is drawn, and gives a script `ui`, `show(options, body)` and
  /// `changed(old, new)`, which prints a value that differs and returns it.
  static const std::string prelude;

  /// Starts the prelude and a script, and lets its windows appear.
  void open(const std::string& source, Size size = {960, 720});
  /// The middle of a text in the last tick.
  Point place_of(const std::string& text);
  bool shows(const std::string& text) { return place_of(text).x >= 0; }

  void tap(const std::vector<std::string>& keys);
  void drag(Point from, Point to);
  void click(Point place) { drag(place, place); }
  void click(const char* text);
};

}  // namespace rhomb::test
