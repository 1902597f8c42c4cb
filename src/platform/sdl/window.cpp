#include "rhomb/window.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <SDL.h>
#include <fmt/core.h>

#include "platform/sdl/events.hpp"
#include "platform/sdl/subsystem.hpp"
#include "rhomb/error.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb {
namespace {

template <typename Handle>
using Owned = std::unique_ptr<Handle, void (*)(Handle*)>;

void require(bool success, std::string_view action) {
  if (!success) throw Error(fmt::format("cannot {}: {}", action, SDL_GetError()));
}

}  // namespace

struct Window::State {
  Subsystem video{SDL_INIT_VIDEO};
  Subsystem gamepads{SDL_INIT_GAMECONTROLLER};
  Owned<SDL_Window> window{nullptr, SDL_DestroyWindow};
  Owned<SDL_Renderer> screen{nullptr, SDL_DestroyRenderer};
  Owned<SDL_Texture> texture{nullptr, SDL_DestroyTexture};
  Size texture_size;
  Renderer converter{{.threads = 1}};
  Input input;
  bool captured = false;
};

bool Window::has_display() {
#ifdef __linux__
  // Probing for a display that is not there makes Wayland's library print an error of its own.
  constexpr std::array names = {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
  if (std::ranges::none_of(names, SDL_getenv)) return false;
#endif
  const Subsystem video(SDL_INIT_VIDEO);
  if (!video.has_started()) return false;
  // SDL falls back on drivers that show nothing. They count only if they were asked for.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver != "offscreen" && driver != "dummy") ||
         SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr;
}

Window::Window(const WindowOptions& options) : state_(std::make_unique<State>()) {
  require(state_->video.has_started(), "open a window");
  state_->window.reset(SDL_CreateWindow(
      options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.size.width,
      options.size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN));
  require(state_->window != nullptr, "open a window");
  state_->screen.reset(SDL_CreateRenderer(state_->window.get(), -1,
                                          options.vertical_sync ? SDL_RENDERER_PRESENTVSYNC : 0));
  require(state_->screen != nullptr, "draw in the window");
  // Only now, because choosing how to draw may have made the window anew.
  SDL_ShowWindow(state_->window.get());
}

Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

Size Window::size() const {
  Size size;
  SDL_GetWindowSize(state_->window.get(), &size.width, &size.height);
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

const Input& Window::poll(int wait_milliseconds) {
  Input& input = state_->input;
  input.pressed.clear();
  input.mouse_step = {};
  input.wheel = 0;
  input.exposed = false;
  // SDL's own wait sends the window messages, and X11 ends the program if one arrives after it
  // closed.
  for (int left = wait_milliseconds; left > 0 && SDL_PollEvent(nullptr) == 0; left -= 4)
    SDL_Delay(4);
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) take_event(event, input);
  input.mouse_inside = SDL_GetMouseFocus() == state_->window.get();
  return input;
}

void Window::capture_mouse(bool captured) {
  if (std::exchange(state_->captured, captured) == captured) return;
  SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void Window::set_full_screen(bool fills_screen) {
  SDL_SetWindowFullscreen(state_->window.get(), fills_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_title(const std::string& title) {
  SDL_SetWindowTitle(state_->window.get(), title.c_str());
}

void Window::present(const ConstSurfaceView& frame, Scaling scaling) {
  if (frame.size().empty()) return;
  State& state = *state_;
  if (frame.size() != state.texture_size) {
    state.texture.reset(SDL_CreateTexture(state.screen.get(), SDL_PIXELFORMAT_XRGB8888,
                                          SDL_TEXTUREACCESS_STREAMING, frame.size().width,
                                          frame.size().height));
    state.texture_size = state.texture ? frame.size() : Size{};
    require(state.texture != nullptr, "show a frame");
  }
  void* pixels = nullptr;
  int pitch = 0;
  require(SDL_LockTexture(state.texture.get(), nullptr, &pixels, &pitch) == 0, "show a frame");
  state.converter.copy(frame, SurfaceView(pixels, frame.size(), pitch, PixelFormat::xrgb8888));
  SDL_UnlockTexture(state.texture.get());
  const Rect place = place_frame(frame.size(), size(), scaling);
  const SDL_Rect target{place.x, place.y, place.width, place.height};
  if (place.size() != size()) SDL_RenderClear(state.screen.get());
  SDL_RenderCopy(state.screen.get(), state.texture.get(), nullptr, &target);
  SDL_RenderPresent(state.screen.get());
}

}  // namespace rhomb
