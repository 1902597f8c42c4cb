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

HeldControls::Control control_of(const SDL_Keysym& key) {
  HeldControls::Control control{name_of_key(key.sym)};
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

}  // namespace

void EventReader::take_key(const SDL_KeyboardEvent& event) {
  const bool is_down = event.state == SDL_PRESSED;
  if (is_down && takes_text && input.composition.empty() && edits_text(event.keysym.sym))
    input.typed.push_back({.key = name_of_key(event.keysym.sym)});
  set_key(event.keysym.scancode, control_of(event.keysym), is_down);
}

void EventReader::take_gamepad(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
    if (pad_numbers_.contains(id) || SDL_GameControllerOpen(event.cdevice.which) == nullptr) return;
    pad_numbers_[id] = add_pad();
    return;
  }
  // All of these events have the gamepad in the same place.
  const auto found = pad_numbers_.find(event.cdevice.which);
  if (found == pad_numbers_.end()) return;
  const int pad = found->second;
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(found->first));
    pad_numbers_.erase(found);
    remove_pad(pad);
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    set_pad_axis(pad, event.caxis.axis, 1.0 * event.caxis.value / SDL_JOYSTICK_AXIS_MAX);
  } else {
    set_pad_button(pad, event.cbutton.button, event.cbutton.state == SDL_PRESSED);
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
      set_mouse_button(event.button.button, event.type == SDL_MOUSEBUTTONDOWN);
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
