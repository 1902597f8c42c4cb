#pragma once

#include <map>
#include <string>
#include <vector>

#include "rhomb/input.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::game {

/// All that reaches a game from outside in one tick. The mouse is in the screen's pixels.
struct Signals {
  /// As a replay holds them, so the names there are part of its format; and back.
  [[nodiscard]] Properties written() const;
  static Signals read(const Properties& written);

  /// Adds what happened later.
  void add(const Input& later);
  /// Forgets all but what is still held.
  void end_tick();

  Input input{};
  Size screen{};
};

/// Keys, buttons and sticks, and the names that a game gives to groups of them.
class Controls {
 public:
  using Keys = std::vector<std::string>;

  /// These throw `Error` for a name that means nothing.
  void define(const std::string& action, const Keys& keys);
  /// Of an action, or else of a key.
  [[nodiscard]] Keys keys_of(const std::string& name) const;

  void take(const Signals& signals);
  [[nodiscard]] const Input& input() const { return now_; }

  /// From 0 to 1. A tap counts for a tick even if it was shorter.
  [[nodiscard]] double amount(const Keys& keys) const;
  [[nodiscard]] bool is_held(const Keys& keys) const;
  [[nodiscard]] bool was_pressed(const Keys& keys) const;
  [[nodiscard]] bool was_released(const Keys& keys) const;

 private:
  std::map<std::string, Keys> actions_;
  Input now_;
  Input before_;
};

}  // namespace rhomb::game
