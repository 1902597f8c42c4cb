#include "platform/sdl/events.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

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

void set_key(Input& input, const std::string& name, bool down) {
  if (!down) {
    input.held.erase(name);
  } else if (input.held.insert(name).second) {
    input.pressed.insert(name);
  }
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

void push_way(Input& input, const std::string& name, double reading) {
  constexpr double dead_zone = 0.2;
  const double amount =
      std::min((reading / SDL_JOYSTICK_AXIS_MAX - dead_zone) / (1 - dead_zone), 1.0);
  if (amount > 0) {
    input.pushed[name] = amount;
  } else {
    input.pushed.erase(name);
  }
  // A stick that rests at the threshold is not pressed again and again.
  set_key(input, name, amount > (input.held.contains(name) ? 0.4 : 0.5));
}

void take_gamepad(const SDL_Event& event, Input& input) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      SDL_GameControllerOpen(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      for (const char* name : pad_buttons) set_key(input, name, false);
      for (const char* name : pad_ways) push_way(input, name, 0);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button < pad_buttons.size())
        set_key(input, pad_buttons[event.cbutton.button], event.cbutton.state == SDL_PRESSED);
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (const std::size_t first = std::size_t{2} * event.caxis.axis; first < pad_ways.size()) {
        push_way(input, pad_ways[first], -event.caxis.value);
        push_way(input, pad_ways[first + 1], event.caxis.value);
      }
      break;
    default:
      break;
  }
}

}  // namespace

void take_event(const SDL_Event& event, Input& input) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      set_key(input, name_of_key(event.key.keysym.sym), event.type == SDL_KEYDOWN);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      set_key(input, name_of_button(event.button.button), event.type == SDL_MOUSEBUTTONDOWN);
      break;
    case SDL_MOUSEMOTION:
      input.mouse = {event.motion.x, event.motion.y};
      input.mouse_step = input.mouse_step + Point{event.motion.xrel, event.motion.yrel};
      break;
    case SDL_MOUSEWHEEL:
      input.wheel += event.wheel.y;
      break;
    case SDL_WINDOWEVENT:
      input.exposed = true;
      break;
    case SDL_QUIT:
      input.closed = true;
      break;
    default:
      take_gamepad(event, input);
  }
}

}  // namespace rhomb
