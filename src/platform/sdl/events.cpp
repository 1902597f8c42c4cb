#include "platform/sdl/events.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>

#include "core/numbers.hpp"

namespace rhomb {
namespace {

std::string name_of_key(SDL_Keycode key) {
  std::string name = SDL_GetKeyName(key);
  for (char& letter : name) letter = static_cast<char>(SDL_tolower(letter));
  return name;
}

std::string name_of_button(int button) {
  constexpr std::array names = {"mouse left", "mouse middle", "mouse right"};
  return button >= 1 && button <= 3 ? names.at(static_cast<std::size_t>(button) - 1)
                                    : fmt::format("mouse {}", button);
}

/// What a US keyboard types at that place, or 0.
char sign_at(SDL_Scancode place) {
  const std::string_view name = SDL_GetScancodeName(place);
  return name.size() == 1 ? static_cast<char>(SDL_tolower(name[0])) : '\0';
}

/// Likewise with shift, or 0 for a letter.
char shifted(char sign) {
  constexpr std::string_view plain = R"(`1234567890-=[]\;',./)";
  constexpr std::string_view upper = R"(~!@#$%^&*()_+{}|:"<>?)";
  const std::size_t index = plain.find(sign);
  return index == std::string_view::npos ? '\0' : upper[index];
}

bool layout_lacks(char sign) {
  return sign != 0 && SDL_GetScancodeFromKey(sign) == SDL_SCANCODE_UNKNOWN;
}

bool edits_text(SDL_Keycode key) {
  constexpr std::array keys = {SDLK_BACKSPACE, SDLK_DELETE, SDLK_RETURN, SDLK_KP_ENTER, SDLK_TAB,
                               SDLK_ESCAPE,    SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,       SDLK_DOWN,
                               SDLK_HOME,      SDLK_END,    SDLK_PAGEUP, SDLK_PAGEDOWN};
  return std::ranges::count(keys, key) > 0;
}

/// In SDL's order.
constexpr std::array pad_buttons = {"pad a",       "pad b",         "pad x",          "pad y",
                                    "pad back",    "pad guide",     "pad start",      "left stick",
                                    "right stick", "left shoulder", "right shoulder", "pad up",
                                    "pad down",    "pad left",      "pad right"};
/// Each axis downward and then upward, likewise.
constexpr std::array pad_ways = {"left stick left",
                                 "left stick right",
                                 "left stick up",
                                 "left stick down",
                                 "right stick left",
                                 "right stick right",
                                 "right stick up",
                                 "right stick down",
                                 "",
                                 "left trigger",
                                 "",
                                 "right trigger"};

std::string name_on_pad(int pad, std::string_view name) {
  return fmt::format("pad {} {}", pad, name.substr(name.starts_with("pad ") ? 4 : 0));
}

/// Adds a name to `Input` or to its aliases.
void note(auto& names, const std::set<std::string>& held_before, const std::string& name,
          double pushed, bool is_held) {
  if (pushed > 0) names.pushed[name] = std::max(names.pushed[name], pushed);
  if (is_held) names.held.insert(name);
  if (is_held && !held_before.contains(name)) names.pressed.insert(name);
}

}  // namespace

void EventReader::forget_past() {
  input.pressed.clear();
  input.aliases.pressed.clear();
  input.typed.clear();
  input.mouse_step = {};
  input.wheel = 0;
  input.exposed = false;
}

void EventReader::sum_up() {
  const std::set<std::string> held = std::exchange(input.held, {});
  const std::set<std::string> aliases_held = std::exchange(input.aliases.held, {});
  input.pushed.clear();
  input.aliases.pushed.clear();
  for (const auto& [source, control] : down_) {
    note(input, held, control.name, control.pushed, control.is_held);
    for (const std::string& alias : control.aliases)
      note(input.aliases, aliases_held, alias, control.pushed, control.is_held);
  }
}

void EventReader::set(Source source, Control control, bool is_down) {
  if (is_down) {
    down_.insert_or_assign(source, std::move(control));
  } else {
    down_.erase(source);
  }
  sum_up();
}

EventReader::Control EventReader::control_of(const SDL_Keysym& key) {
  Control control{name_of_key(key.sym)};
  if (key.sym == SDLK_KP_PLUS || key.sym == SDLK_KP_MINUS)
    control.aliases.emplace_back(1, control.name.back());
  const char sign = sign_at(key.scancode);
  if (sign == 0) return control;
  control.aliases.push_back(fmt::format("key {}", sign));
  if (layout_lacks(sign)) {
    control.aliases.emplace_back(1, sign);
    if (SDL_isalpha(sign) != 0) std::swap(control.name, control.aliases.back());
  }
  if ((key.mod & KMOD_SHIFT) != 0 && key.sym == sign && layout_lacks(shifted(sign)))
    control.aliases.emplace_back(1, shifted(sign));
  return control;
}

void EventReader::take_key(const SDL_KeyboardEvent& event) {
  const bool is_down = event.state == SDL_PRESSED;
  if (is_down && takes_text && input.composition.empty() && edits_text(event.keysym.sym))
    input.typed.push_back({.key = name_of_key(event.keysym.sym)});
  const Source source{keyboard, event.keysym.scancode};
  if (!is_down || !down_.contains(source)) set(source, control_of(event.keysym), is_down);
}

void EventReader::push(int pad, std::size_t way, double reading) {
  constexpr double dead_zone = 0.2;
  const double amount =
      std::min((reading / SDL_JOYSTICK_AXIS_MAX - dead_zone) / (1 - dead_zone), 1.0);
  const Source source{pad, static_cast<int>(pad_buttons.size() + way)};
  // A stick that rests at the threshold is not pressed again and again.
  const bool was_held = down_.contains(source) && down_.at(source).is_held;
  set(source,
      {pad_ways[way], {name_on_pad(pad, pad_ways[way])}, amount, amount > (was_held ? 0.4 : 0.5)},
      amount > 0);
}

void EventReader::take_gamepad(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
    if (pad_numbers_.contains(id) || SDL_GameControllerOpen(event.cdevice.which) == nullptr) return;
    int pad = 1;
    while (!input.gamepads.insert(pad).second) ++pad;
    pad_numbers_[id] = pad;
    return;
  }
  // All of these events have the gamepad in the same place.
  const auto found = pad_numbers_.find(event.cdevice.which);
  if (found == pad_numbers_.end()) return;
  const int pad = found->second;
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(found->first));
    pad_numbers_.erase(found);
    input.gamepads.erase(pad);
    std::erase_if(down_, [&](const auto& entry) { return entry.first.first == pad; });
    sum_up();
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    if (const std::size_t first = std::size_t{2} * event.caxis.axis; first < pad_ways.size()) {
      push(pad, first, -event.caxis.value);
      push(pad, first + 1, event.caxis.value);
    }
  } else if (const std::size_t button = event.cbutton.button; button < pad_buttons.size()) {
    set({pad, event.cbutton.button}, {pad_buttons[button], {name_on_pad(pad, pad_buttons[button])}},
        event.cbutton.state == SDL_PRESSED);
  }
}

void EventReader::take_window(const SDL_WindowEvent& event) {
  input.exposed = true;
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) input.focused = true;
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) input.focused = false;
}

void EventReader::take(const SDL_Event& event, double density) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      take_key(event.key);
      break;
    case SDL_TEXTINPUT:
      input.typed.push_back({.text = std::data(event.text.text)});
      input.composition.clear();
      break;
    case SDL_TEXTEDITING:
      input.composition = std::data(event.edit.text);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      set({mouse, event.button.button}, {name_of_button(event.button.button)},
          event.type == SDL_MOUSEBUTTONDOWN);
      break;
    case SDL_MOUSEMOTION:
      input.mouse = {floor_to_int(event.motion.x * density),
                     floor_to_int(event.motion.y * density)};
      input.mouse_step = input.mouse_step + Point{event.motion.xrel, event.motion.yrel};
      break;
    case SDL_MOUSEWHEEL:
      input.wheel += event.wheel.y;
      break;
    case SDL_WINDOWEVENT:
      take_window(event.window);
      break;
    case SDL_QUIT:
      input.closed = true;
      break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      take_gamepad(event);
      break;
    default:
      break;
  }
}

}  // namespace rhomb
