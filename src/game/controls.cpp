#include "game/controls.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "rhomb/error.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb::game {
namespace {

/// Beside those that are one character.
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
  return names;
}

/// Nothing if it names no key.
Controls::Keys keys_named(std::string name) {
  static const std::vector<std::string> known = long_key_names();
  static const std::map<std::string, Controls::Keys> aliases{
      {"enter", {"return", "keypad enter"}},
      {"esc", {"escape"}},
      {"page up", {"pageup"}},
      {"page down", {"pagedown"}},
      {"shift", {"left shift", "right shift"}},
      {"ctrl", {"left ctrl", "right ctrl"}},
      {"alt", {"left alt", "right alt"}}};
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == '_' && name.size() > 1) letter = ' ';
  }
  if (name == " ") name = "space";
  if (aliases.contains(name)) return aliases.at(name);
  if (decode_utf8(name).size() == 1 || std::ranges::count(known, name) > 0) return {name};
  return {};
}

bool is_down(const Input& input, const Controls::Keys& keys) {
  return std::ranges::any_of(keys, [&](const std::string& key) {
    return input.held.contains(key) || input.pressed.contains(key);
  });
}

}  // namespace

Properties Signals::written() const {
  std::vector<Property> all;
  for (const std::string& key : input.held) all.push_back({"held " + key, true});
  for (const std::string& key : input.pressed) all.push_back({"pressed " + key, true});
  for (const auto& [key, amount] : input.pushed) all.push_back({"pushed " + key, amount});
  for (const auto& [name, value] :
       std::initializer_list<std::pair<const char*, std::int64_t>>{{"x", input.mouse.x},
                                                                   {"y", input.mouse.y},
                                                                   {"dx", input.mouse_step.x},
                                                                   {"dy", input.mouse_step.y},
                                                                   {"wheel", input.wheel},
                                                                   {"width", screen.width},
                                                                   {"height", screen.height}}) {
    if (value != 0) all.push_back({name, value});
  }
  return Properties(std::move(all));
}

Signals Signals::read(const Properties& written) {
  const auto whole = [&](const char* name, int low = -Sprite::max_side) {
    return std::clamp(round_to_int(written.number(name)), low, Sprite::max_side);
  };
  Signals signals{.screen = {whole("width", 1), whole("height", 1)}};
  Input& input = signals.input;
  input.mouse = {whole("x"), whole("y")};
  input.mouse_step = {whole("dx"), whole("dy")};
  input.wheel = whole("wheel");
  for (const Property& own : written) {
    const std::string key = own.name.substr(own.name.find(' ') + 1);
    if (own.name.starts_with("held ")) input.held.insert(key);
    if (own.name.starts_with("pressed ")) input.pressed.insert(key);
    if (const double amount = written.number(own.name);
        own.name.starts_with("pushed ") && amount > 0)
      input.pushed[key] = std::min(amount, 1.0);
  }
  return signals;
}

void Signals::add(const Input& later) {
  input.held = later.held;
  input.pressed.insert(later.pressed.begin(), later.pressed.end());
  input.pushed = later.pushed;
  input.mouse = later.mouse;
  input.mouse_step = input.mouse_step + later.mouse_step;
  input.wheel += later.wheel;
}

void Signals::end_tick() {
  input.pressed.clear();
  input.mouse_step = {};
  input.wheel = 0;
}

void Controls::define(const std::string& action, const Keys& keys) {
  Keys all;
  for (const std::string& key : keys) {
    const Keys own = keys_named(key);
    if (own.empty())
      throw Error(fmt::format("{} is no key{}", in_quotes(key), suggestion(key, long_key_names())));
    all.insert(all.end(), own.begin(), own.end());
  }
  actions_[action] = std::move(all);
}

Controls::Keys Controls::keys_of(const std::string& name) const {
  if (const auto action = actions_.find(name); action != actions_.end()) return action->second;
  if (Keys keys = keys_named(name); !keys.empty()) return keys;
  std::vector<std::string> names = long_key_names();
  for (const auto& action : actions_) names.insert(names.begin(), action.first);
  throw Error(
      fmt::format("{} is no action and no key{}", in_quotes(name), suggestion(name, names)));
}

void Controls::take(const Signals& signals) {
  before_ = std::exchange(now_, signals.input);
}

double Controls::amount(const Keys& keys) const {
  double most = 0;
  for (const std::string& key : keys)
    most = std::max(most, now_.pushed.contains(key) ? now_.pushed.at(key)
                          : is_down(now_, {key})    ? 1
                                                    : 0);
  return most;
}

bool Controls::is_held(const Keys& keys) const {
  return is_down(now_, keys);
}

bool Controls::was_pressed(const Keys& keys) const {
  return std::ranges::any_of(keys,
                             [&](const std::string& key) { return now_.pressed.contains(key); });
}

bool Controls::was_released(const Keys& keys) const {
  return is_down(before_, keys) && !is_down(now_, keys);
}

}  // namespace rhomb::game
