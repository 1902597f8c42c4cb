#pragma once

#include <memory>
#include <set>
#include <string>

#include "rhomb/geometry.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// What the user did since the last look.
///
/// Keys have their names in lower case: "a", "1", "+", "left", "space", "escape", "f1", "left
/// shift", "keypad +". Buttons are "mouse left", "mouse middle" and "mouse right".
struct Input {
  std::set<std::string> held;
  std::set<std::string> pressed;
  Point mouse;  ///< In the window's pixels.
  Point mouse_step;
  bool mouse_inside = false;
  int wheel = 0;         ///< Notches away from the user.
  bool exposed = false;  ///< The window needs its frame again.
  bool closed = false;
};

struct WindowOptions {
  std::string title = "Rhomb";
  Size size{1280, 720};
  bool vertical_sync = true;
};

/// A resizable, double-buffered window. Use it from the main thread, and have one at a time.
class Window {
 public:
  /// Whether there is a screen to open a window on.
  static bool has_display();

  /// Throws `Error` if it cannot be opened.
  explicit Window(const WindowOptions& options = {});
  Window(Window&&) noexcept;
  Window& operator=(Window&&) noexcept;
  ~Window();

  [[nodiscard]] Size size() const;
  /// Waits at most that long for the user to do something. The result lasts until the next call.
  const Input& poll(int wait_milliseconds = 0);
  /// Hides the pointer and keeps it in the window, so that its steps have no end.
  void capture_mouse(bool captured);
  /// Shows a frame of any format, stretched to the window. With vertical sync, waits for the
  /// screen.
  void present(const ConstSurfaceView& frame);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
