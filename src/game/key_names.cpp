#include "game/key_names.hpp"

#include <fmt/core.h>

namespace rhomb::game {

std::vector<std::string> long_key_names() {
  std::vector<std::string> names{
      "space",        "return",      "escape",  "tab",          "backspace",
      "delete",       "insert",      "home",    "end",          "pageup",
      "pagedown",     "capslock",    "pause",   "keypad enter", "mouse left",
      "mouse middle", "mouse right", "mouse 4", "mouse 5",      "pad a",
      "pad b",        "pad x",       "pad y",   "pad start",    "pad back"};
  for (int number = 1; number <= 12; ++number) names.push_back(fmt::format("f{}", number));
  for (const char sign : std::string_view("0123456789+-*/."))
    names.push_back(fmt::format("keypad {}", sign));
  for (const char* way : {"left", "right", "up", "down"}) {
    for (const char* part : {"", "pad ", "left stick ", "right stick "})
      names.push_back(fmt::format("{}{}", part, way));
  }
  for (const char* side : {"left", "right"}) {
    for (const char* part : {"shift", "ctrl", "alt", "shoulder", "trigger", "stick"})
      names.push_back(fmt::format("{} {}", side, part));
  }
  for (const char place : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789-=[]\\;'`,./"))
    names.push_back(fmt::format("key {}", place));
  return names;
}

}  // namespace rhomb::game
