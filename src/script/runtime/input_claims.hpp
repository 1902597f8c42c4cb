#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rhomb/controls.hpp"

namespace rhomb::script {

/// The input that a HUD wants for itself in the next tick.
struct InputClaims {
  std::vector<Rect> areas{};  ///< In which the mouse's buttons and its wheel are the HUD's.
  bool has_all_mouse = false;
  std::set<std::string> keys{};
  bool has_all_keys = false;    ///< The gamepads too.
  std::optional<Point> text{};  ///< Where the player types.
};

/// Keeps claimed input from a game's controls until its HUD is drawn. What goes down while it is
/// claimed stays hidden until it comes up, so the key that closes a menu does not also jump.
class InputFilter {
 public:
  /// At the start of a tick. Areas count only while there is a pointer.
  void hide(game::Controls& controls, const InputClaims& claims, bool has_pointer);
  /// Before the HUD.
  void reveal(game::Controls& controls);

 private:
  struct Ticks {
    Input last;
    Input now;
  };

  std::set<std::string> hidden_;
  std::optional<Ticks> whole_;  // While the controls have less.
  std::optional<Input> shown_;  // In the last tick, if that was less.
};

}  // namespace rhomb::script
