// In place of sdl/, for a build without it: there is no display and no sound device.

#include "rhomb/error.hpp"
#include "rhomb/speaker.hpp"
#include "rhomb/window.hpp"

namespace rhomb {

struct Window::State {
  Input input;
};

bool Window::has_display() {
  return false;
}

Window::Window(const WindowOptions& /*options*/) {
  throw Error("cannot open a window: this Rhomb was built without SDL2");
}

// With no window to call them on, these only let programs link.
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;
Size Window::size() const {
  return {};
}
const Input& Window::poll(int /*wait_milliseconds*/) {
  return state_->input;
}
void Window::capture_mouse(bool /*captured*/) {}
double Window::density() const {
  return 1;
}
void Window::confine_mouse(bool /*confined*/) {}
void Window::show_cursor(bool /*shown*/) {}
void Window::set_cursor(const ConstSurfaceView& /*picture*/, Point /*hotspot*/) {}
void Window::set_icon(const ConstSurfaceView& /*picture*/) {}
void Window::start_text_input(const Rect& /*field*/) {}
void Window::stop_text_input() {}
std::string Window::clipboard() const {
  return {};
}
void Window::set_clipboard(const std::string& /*text*/) {}
void Window::set_full_screen(bool /*fills_screen*/) {}
void Window::set_title(const std::string& /*title*/) {}
void Window::present(const ConstSurfaceView& /*frame*/, Scaling /*scaling*/) {}

struct Speaker::State {};

Speaker::Speaker(Mixer& /*mixer*/) {}
Speaker::~Speaker() = default;
bool Speaker::has_device() const {
  return false;
}

}  // namespace rhomb
