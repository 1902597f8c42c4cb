#pragma once

#include <optional>

#include "rhomb/input.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::game {

/// All that the player gives a game in one tick. The mouse is in the screen's pixels.
struct Signals {
  /// As a replay holds them, so the names there are part of its format; and back.
  [[nodiscard]] Properties written() const;
  static Signals read(const Properties& written, Size usual_screen);

  /// Adds what happened later.
  void add(const Input& later);
  /// Forgets all but what is still held.
  void end_tick();

  Input input{};
  Size screen{};
  /// In place of both, from a map's replay of version 1.
  std::optional<Properties> orders{};
};

/// Gives input that has no aliases the places that its keys have on a US keyboard.
void assume_us_keyboard(Input& input);

}  // namespace rhomb::game
