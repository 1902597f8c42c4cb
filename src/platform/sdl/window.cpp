#include "rhomb/window.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <SDL.h>
#include <fmt/core.h>

#include "core/numbers.hpp"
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
  Owned<SDL_Cursor> cursor{nullptr, SDL_FreeCursor};
  EventReader events;
  bool captured = false;

  /// SDL's pictures are not premultiplied.
  static Owned<SDL_Surface> surface_of(const ConstSurfaceView& picture) {
    const Size size = picture.size();
    Owned<SDL_Surface> surface(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface);
    require(surface != nullptr, "make a cursor or an icon");
    for (int y = 0; y < size.height; ++y) {
      auto* row = static_cast<std::uint8_t*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch;
      for (int x = 0; x < size.width; ++x) {
        const Color color = picture.at({x, y});
        row = std::ranges::copy(std::array{color.r, color.g, color.b, color.a}, row).out;
      }
    }
    return surface;
  }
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
  SDL_StopTextInput();
  state_->window.reset(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                        SDL_WINDOWPOS_CENTERED, options.size.width,
                                        options.size.height,
                                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIDDEN |
                                            (options.high_dpi ? SDL_WINDOW_ALLOW_HIGHDPI : 0)));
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
  SDL_GetWindowSizeInPixels(state_->window.get(), &size.width, &size.height);
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

double Window::density() const {
  int points = 0;
  SDL_GetWindowSize(state_->window.get(), &points, nullptr);
  return 1.0 * size().width / std::max(points, 1);
}

const Input& Window::poll(int wait_milliseconds) {
  EventReader& events = state_->events;
  events.forget_past();
  // SDL's own wait sends the window messages, and X11 ends the program if one arrives after it
  // closed.
  for (int left = wait_milliseconds; left > 0 && SDL_PollEvent(nullptr) == 0; left -= 4)
    SDL_Delay(4);
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) events.take(event, density());
  events.input.mouse_inside = SDL_GetMouseFocus() == state_->window.get();
  return events.input;
}

void Window::capture_mouse(bool captured) {
  if (std::exchange(state_->captured, captured) == captured) return;
  SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void Window::confine_mouse(bool confined) {
  SDL_SetWindowMouseGrab(state_->window.get(), confined ? SDL_TRUE : SDL_FALSE);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs a window.
void Window::show_cursor(bool shown) {
  SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::set_cursor(const ConstSurfaceView& picture, Point hotspot) {
  // Freeing the cursor that shows brings the arrow back.
  state_->cursor.reset();
  if (picture.size().empty()) return;
  state_->cursor.reset(
      SDL_CreateColorCursor(State::surface_of(picture).get(), hotspot.x, hotspot.y));
  require(state_->cursor != nullptr, "set the cursor");
  SDL_SetCursor(state_->cursor.get());
}

void Window::set_icon(const ConstSurfaceView& picture) {
  SDL_SetWindowIcon(state_->window.get(), State::surface_of(picture).get());
}

void Window::start_text_input(const Rect& field) {
  const auto in_points = [density = density()](int pixels) {
    return round_to_int(pixels / density);
  };
  const SDL_Rect place{in_points(field.x), in_points(field.y), in_points(field.width),
                       in_points(field.height)};
  SDL_SetTextInputRect(&place);
  if (!std::exchange(state_->events.takes_text, true)) SDL_StartTextInput();
}

void Window::stop_text_input() {
  if (std::exchange(state_->events.takes_text, false)) SDL_StopTextInput();
  state_->events.input.composition.clear();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs a window.
std::string Window::clipboard() const {
  const Owned<void> text(SDL_GetClipboardText(), SDL_free);
  return static_cast<const char*>(text.get());
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs a window.
void Window::set_clipboard(const std::string& text) {
  require(SDL_SetClipboardText(text.c_str()) == 0, "write to the clipboard");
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
