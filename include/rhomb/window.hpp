#pragma once

#include <memory>
#include <string>

#include "rhomb/geometry.hpp"
#include "rhomb/input.hpp"
#include "rhomb/scaling.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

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
  void set_full_screen(bool fills_screen);
  void set_title(const std::string& title);
  /// Shows a frame of any format. With vertical sync, waits for the screen.
  void present(const ConstSurfaceView& frame, Scaling scaling = Scaling::stretch);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
