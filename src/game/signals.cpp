#include "game/signals.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "platform/held_controls.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb::game {
namespace {

/// `keys` is an `Input` or its aliases.
void write_keys(const auto& keys, const std::string& mark, std::vector<Property>& all) {
  const auto add = [&](const char* state, const std::string& key, Property::Value value) {
    all.push_back({mark + state + key, std::move(value)});
  };
  for (const std::string& key : keys.held) add("held ", key, true);
  for (const std::string& key : keys.pressed) add("pressed ", key, true);
  for (const auto& [key, amount] : keys.pushed) add("pushed ", key, amount);
}

void read_key(std::string_view name, const Property::Value& value, auto& keys) {
  const std::string key(name.substr(name.find(' ') + 1));
  if (name.starts_with("held ")) keys.held.insert(key);
  if (name.starts_with("pressed ")) keys.pressed.insert(key);
  const auto* whole = std::get_if<std::int64_t>(&value);
  const auto* amount = std::get_if<double>(&value);
  if (!name.starts_with("pushed ")) return;
  if (whole != nullptr && *whole > 0) keys.pushed[key] = 1;
  if (amount != nullptr && *amount > 0) keys.pushed[key] = std::min(*amount, 1.0);
}

void add_keys(auto& keys, const auto& later) {
  keys.held = later.held;
  keys.pressed.insert(later.pressed.begin(), later.pressed.end());
  keys.pushed = later.pushed;
}

}  // namespace

Properties Signals::written() const {
  std::vector<Property> all;
  write_keys(input, "", all);
  write_keys(input.aliases, "+", all);
  for (const auto& [name, value] :
       std::initializer_list<std::pair<const char*, std::int64_t>>{{"x", input.mouse.x},
                                                                   {"y", input.mouse.y},
                                                                   {"dx", input.mouse_step.x},
                                                                   {"dy", input.mouse_step.y},
                                                                   {"wheel", input.wheel},
                                                                   {"inside", input.mouse_inside},
                                                                   {"unfocused", !input.focused},
                                                                   {"width", screen.width},
                                                                   {"height", screen.height}}) {
    if (value != 0) all.push_back({name, value});
  }
  std::vector<Property> more;
  for (const Typed& own : input.typed)
    more.push_back(own.key.empty() ? Property{"", own.text, "text"} : Property{"", own.key, "key"});
  for (const int number : input.gamepads) more.push_back({"", std::int64_t{number}});
  if (!more.empty()) all.push_back({"more", std::move(more)});
  if (!input.composition.empty()) all.push_back({"composition", input.composition});
  return Properties(std::move(all));
}

Signals Signals::read(const Properties& written, Size usual_screen) {
  if (written.find("width") == nullptr) return {{}, usual_screen, written};
  const auto whole = [&](const char* name, int low = -Sprite::max_side) {
    return std::clamp(round_to_int(written.number(name)), low, Sprite::max_side);
  };
  Signals signals{.screen = {whole("width", 1), whole("height", 1)}};
  Input& input = signals.input;
  input.mouse = {whole("x"), whole("y")};
  input.mouse_step = {whole("dx"), whole("dy")};
  input.wheel = whole("wheel");
  input.mouse_inside = whole("inside") != 0;
  input.focused = whole("unfocused") == 0;
  input.composition = written.text("composition");
  for (const Property& own : written) {
    own.name.starts_with('+') ? read_key(own.name.substr(1), own.value, input.aliases)
                              : read_key(own.name, own.value, input);
    const auto* more = std::get_if<std::vector<Property>>(&own.value);
    for (const Property& item : more != nullptr ? *more : std::vector<Property>()) {
      if (const auto* text = std::get_if<std::string>(&item.value))
        input.typed.push_back(item.custom_type == "key" ? Typed{"", *text} : Typed{*text});
      if (const auto* number = std::get_if<std::int64_t>(&item.value))
        input.gamepads.insert(static_cast<int>(*number));
    }
  }
  return signals;
}

void Signals::add(const Input& later) {
  add_keys(input, later);
  add_keys(input.aliases, later.aliases);
  input.mouse = later.mouse;
  input.mouse_step = input.mouse_step + later.mouse_step;
  input.mouse_inside = later.mouse_inside;
  input.wheel += later.wheel;
  input.gamepads = later.gamepads;
  input.typed.insert(input.typed.end(), later.typed.begin(), later.typed.end());
  input.composition = later.composition;
  input.focused = later.focused;
}

void Signals::end_tick() {
  forget_events(input);
}

void assume_us_keyboard(Input& input) {
  if (input.aliases != InputAliases()) return;
  for (const std::string& key : input.held) {
    if (key.size() == 1) input.aliases.held.insert("key " + key);
  }
  for (const std::string& key : input.pressed) {
    if (key.size() == 1) input.aliases.pressed.insert("key " + key);
  }
}

}  // namespace rhomb::game
