// The window is the page. It is told what the game wants, and says what the user did.

#include "rhomb/window.hpp"

#include <utility>

#include "core/large_array.hpp"
#include "core/numbers.hpp"
#include "platform/held_controls.hpp"
#include "platform/web/page.hpp"
#include "rhomb/error.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb {
namespace {

using nlohmann::json;

json news() {
  std::string text(rhomb_page_news(nullptr, 0), '\0');
  text.resize(rhomb_page_news(text.data(), text.size() + 1));
  return json::parse(text);
}

void tell_picture(json message, const ConstSurfaceView& picture) {
  std::vector<std::uint8_t> rgba;
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x) {
      const Color color = picture.at({x, y});
      rgba.insert(rgba.end(), {color.r, color.g, color.b, color.a});
    }
  }
  message["width"] = picture.size().width;
  message["height"] = picture.size().height;
  page::tell(message, std::as_bytes(std::span(rgba)));
}

}  // namespace

struct Window::State {
  void take_size(const json& all) {
    size = {all.at("width"), all.at("height")};
    density = all.at("density");
    if (high_dpi) return;
    size = {std::max(floor_to_int(size.width / density), 1),
            std::max(floor_to_int(size.height / density), 1)};
    shrunk = std::exchange(density, 1);
  }

  void take(const json& event) {
    Input& input = controls.input;
    const std::string kind = event.at("kind");
    if (kind == "key") {
      controls.set_key(event.at("code"), {event.at("name"), event.at("aliases")}, event.at("down"));
    } else if (kind == "button") {
      controls.set_mouse_button(event.at("button"), event.at("down"));
    } else if (kind == "move") {
      input.mouse = {floor_to_int(event.at("x").get<double>() / shrunk),
                     floor_to_int(event.at("y").get<double>() / shrunk)};
      input.mouse_step = input.mouse_step + Point{event.at("dx"), event.at("dy")};
      input.mouse_inside = true;
    } else if (kind == "leave") {
      input.mouse_inside = false;
    } else if (kind == "wheel") {
      input.wheel += event.at("notches").get<int>();
    } else if (kind == "typed") {
      input.typed.push_back({event.value("text", ""), event.value("key", "")});
    } else if (kind == "composition") {
      input.composition = event.at("text");
    } else if (kind == "clipboard") {
      clipboard = event.at("text");
    } else if (kind == "focus") {
      input.focused = event.at("focused");
    } else if (kind == "pad") {
      take_pad(event);
    }
  }

  /// All of a gamepad's state, or none if it is gone.
  void take_pad(const json& event) {
    const auto [entry, is_new] = pads.try_emplace(event.at("id").get<int>());
    if (is_new) entry->second = controls.add_pad();
    if (!event.contains("axes")) {
      controls.remove_pad(entry->second);
      pads.erase(entry);
      return;
    }
    for (std::size_t index = 0; index < event["buttons"].size(); ++index)
      controls.set_pad_button(entry->second, index, event["buttons"][index]);
    for (std::size_t index = 0; index < event["axes"].size(); ++index)
      controls.set_pad_axis(entry->second, index, event["axes"][index]);
  }

  bool high_dpi = false;
  Size size;
  double density = 1;
  double shrunk = 1;  ///< The page's pixels to one of the window's.
  HeldControls controls;
  std::map<int, int> pads;
  std::string clipboard;
  bool captured = false;
  Renderer converter{{.threads = 1}};
  LargeVector<std::uint32_t> rgba;
};

bool Window::has_display() {
  return true;
}

/// The page has the game's title already, and a size of its own.
Window::Window(const WindowOptions& options) : state_(std::make_unique<State>()) {
  state_->high_dpi = options.high_dpi;
  state_->take_size(news());
}

Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

Size Window::size() const {
  return state_->size;
}

double Window::density() const {
  return state_->density;
}

const Input& Window::poll(int /*wait_milliseconds*/) {
  if (page::state().frame == nullptr)
    throw Error("a program with a loop of its own cannot run in a page; use game::play");
  const json all = news();
  const Size before = state_->size;
  state_->controls.forget_past();
  state_->take_size(all);
  state_->controls.input.exposed = state_->size != before;
  for (const json& event : all.at("events")) state_->take(event);
  return state_->controls.input;
}

void Window::capture_mouse(bool captured) {
  if (std::exchange(state_->captured, captured) != captured)
    page::tell({{"kind", "capture"}, {"on", captured}});
}

/// No browser allows it.
void Window::confine_mouse(bool /*confined*/) {}

void Window::show_cursor(bool shown) {
  page::tell({{"kind", "pointer"}, {"on", shown}});
}

void Window::set_cursor(const ConstSurfaceView& picture, Point hotspot) {
  tell_picture({{"kind", "cursor"}, {"x", hotspot.x}, {"y", hotspot.y}}, picture);
}

void Window::set_icon(const ConstSurfaceView& picture) {
  tell_picture({{"kind", "icon"}}, picture);
}

void Window::start_text_input(const Rect& field) {
  page::tell({{"kind", "typing"},
              {"on", true},
              {"x", field.x * state_->shrunk},
              {"y", field.y * state_->shrunk}});
}

void Window::stop_text_input() {
  page::tell({{"kind", "typing"}, {"on", false}});
  state_->controls.input.composition.clear();
}

std::string Window::clipboard() const {
  return state_->clipboard;
}

void Window::set_clipboard(const std::string& text) {
  state_->clipboard = text;
  page::tell({{"kind", "clipboard"}, {"text", text}});
}

void Window::set_full_screen(bool fills_screen) {
  page::tell({{"kind", "fullScreen"}, {"on", fills_screen}});
}

void Window::set_title(const std::string& title) {
  page::tell({{"kind", "title"}, {"text", title}});
}

void Window::present(const ConstSurfaceView& frame, Scaling scaling) {
  const Size size = frame.size();
  if (size.empty()) return;
  LargeVector<std::uint32_t>& rgba = state_->rgba;
  rgba.resize(to_size(area_of(size)));
  ConstSurfaceView words = frame;
  if (frame.format() != PixelFormat::xrgb8888) {
    const SurfaceView own(rgba.data(), size, std::ptrdiff_t{4} * size.width, PixelFormat::xrgb8888);
    state_->converter.copy(frame, own);
    words = own;
  }
  for (int y = 0; y < size.height; ++y) {
    const auto* row = reinterpret_cast<const std::uint32_t*>(words.row(y));
    std::transform(row, row + size.width, &rgba[to_size(y * size.width)],
                   [](std::uint32_t pixel) { return __builtin_bswap32(pixel << 8) | 0xFF000000; });
  }
  const Rect place = place_frame(size, state_->size, scaling);
  const double scale = state_->shrunk;
  page::tell(
      {{"kind", "frame"},
       {"width", size.width},
       {"height", size.height},
       {"place", {place.x * scale, place.y * scale, place.width * scale, place.height * scale}}},
      std::as_bytes(std::span(rgba)));
}

}  // namespace rhomb
