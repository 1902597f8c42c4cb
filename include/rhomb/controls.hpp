#pragma once

#include <map>
#include <string>
#include <vector>

#include "rhomb/input.hpp"

namespace rhomb::game {

/// Keys, buttons and sticks, tick by tick, and the *actions* that name groups of them.
///
/// A name is an action's, or any in `Input` and `InputAliases`, or one of "enter", "esc", "shift",
/// "ctrl", "alt", "page up" and "page down". One that means nothing throws `Error`.
class Controls {
 public:
  void define(const std::string& action, const std::vector<std::string>& keys);
  /// Those that a name stands for, as `Input` calls them.
  [[nodiscard]] std::vector<std::string> keys_of(const std::string& name) const;

  /// A tap counts for a tick even if it was shorter.
  [[nodiscard]] bool held(const std::string& name) const;
  /// Whether it went down in this tick, or came up.
  [[nodiscard]] bool pressed(const std::string& name) const;
  [[nodiscard]] bool released(const std::string& name) const;
  /// How far the second is pushed, less how far the first is: from -1 to 1.
  [[nodiscard]] double axis(const std::string& negative, const std::string& positive) const;
  /// All of this tick's, with the mouse in the screen's pixels; and the last tick's.
  [[nodiscard]] const Input& input() const { return now_; }
  [[nodiscard]] const Input& last_input() const { return before_; }

  /// Begins a tick. A `Loop` calls it.
  void take(const Input& input);
  /// Whether Escape has been asked about. Until then, it quits a game.
  [[nodiscard]] bool uses_escape() const { return uses_escape_; }

 private:
  friend class Pace;

  std::map<std::string, std::vector<std::string>> actions_;
  Input now_;
  Input before_;
  mutable bool uses_escape_ = false;
};

}  // namespace rhomb::game
