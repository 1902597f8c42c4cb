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
  /// On a screen that packs several pixels into a point, use them all. `size` here is in points.
  bool high_dpi = false;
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

  /// In pixels, as is the mouse's place.
  [[nodiscard]] Size size() const;
  /// Pixels to a point. It is 1 without `high_dpi`.
  [[nodiscard]] double density() const;
  /// Waits at most that long for the user to do something. The result lasts until the next call.
  const Input& poll(int wait_milliseconds = 0);
  /// Hides the pointer and keeps it in the window, so that its steps have no end.
  void capture_mouse(bool captured);
  /// Keeps the pointer in the window, where it still shows.
  void confine_mouse(bool confined);
  void show_cursor(bool shown);
  /// `hotspot` is the pixel that points. An empty picture brings the system's arrow back.
  void set_cursor(const ConstSurfaceView& picture, Point hotspot = {});
  void set_icon(const ConstSurfaceView& picture);
  /// Fills `Input::typed`. An input method shows its choices beside `field`, and may then keep
  /// keys for itself, so stop as soon as the text is done.
  void start_text_input(const Rect& field = {});
  void stop_text_input();
  [[nodiscard]] std::string clipboard() const;
  void set_clipboard(const std::string& text);
  void set_full_screen(bool fills_screen);
  void set_title(const std::string& title);
  /// Shows a frame of any format. With vertical sync, waits for the screen.
  void present(const ConstSurfaceView& frame, Scaling scaling = Scaling::stretch);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
