#include "rhomb/controls.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "game/key_names.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

using Keys = std::vector<std::string>;

/// Whether it is as "pad 2 a" or "pad 2 left stick up".
bool is_of_one_gamepad(std::string_view name, const std::vector<std::string>& known) {
  const std::size_t end = name.find_first_not_of("0123456789", 4);
  if (!name.starts_with("pad ") || end == 4 || end > 6 || name[4] == '0' || name[end] != ' ')
    return false;
  const std::string part(name.substr(end + 1));
  const bool has_side = part.find(" stick") != std::string::npos || part.ends_with("shoulder") ||
                        part.ends_with("trigger");
  return std::ranges::count(known, has_side ? part : "pad " + part) > 0;
}

/// Nothing if it names no key.
Keys keys_named(std::string name) {
  static const std::vector<std::string> known = long_key_names();
  static const std::map<std::string, Keys> aliases{{"enter", {"return", "keypad enter"}},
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
  if (decode_utf8(name).size() == 1 || std::ranges::count(known, name) > 0 ||
      is_of_one_gamepad(name, known))
    return {name};
  return {};
}

bool was_pressed(const Input& input, const Keys& keys) {
  return std::ranges::any_of(keys, [&](const std::string& key) {
    return input.pressed.contains(key) || input.aliases.pressed.contains(key);
  });
}

bool is_down(const Input& input, const Keys& keys) {
  return was_pressed(input, keys) || std::ranges::any_of(keys, [&](const std::string& key) {
           return input.held.contains(key) || input.aliases.held.contains(key);
         });
}

double amount_of(const Input& input, const Keys& keys) {
  double most = 0;
  for (const std::string& key : keys) {
    most = std::max(most, input.pushed.contains(key)           ? input.pushed.at(key)
                          : input.aliases.pushed.contains(key) ? input.aliases.pushed.at(key)
                          : is_down(input, {key})              ? 1
                                                               : 0);
  }
  return most;
}

}  // namespace

void Controls::define(const std::string& action, const Keys& keys) {
  Keys all;
  for (const std::string& key : keys) {
    const Keys own = keys_named(key);
    if (own.empty())
      throw Error(fmt::format("{} is no key{}", in_quotes(key), suggestion(key, long_key_names())));
    all.insert(all.end(), own.begin(), own.end());
  }
  uses_escape_ |= std::ranges::count(all, "escape") > 0;
  actions_[action] = std::move(all);
}

Keys Controls::keys_of(const std::string& name) const {
  if (const auto action = actions_.find(name); action != actions_.end()) return action->second;
  if (Keys keys = keys_named(name); !keys.empty()) {
    uses_escape_ |= keys.front() == "escape";
    return keys;
  }
  std::vector<std::string> names = long_key_names();
  for (const auto& action : actions_) names.insert(names.begin(), action.first);
  throw Error(
      fmt::format("{} is no action and no key{}", in_quotes(name), suggestion(name, names)));
}

void Controls::take(const Input& input) {
  before_ = std::exchange(now_, input);
}

bool Controls::held(const std::string& name) const {
  return is_down(now_, keys_of(name));
}

bool Controls::pressed(const std::string& name) const {
  return was_pressed(now_, keys_of(name));
}

bool Controls::released(const std::string& name) const {
  const Keys keys = keys_of(name);
  return is_down(before_, keys) && !is_down(now_, keys);
}

double Controls::axis(const std::string& negative, const std::string& positive) const {
  return amount_of(now_, keys_of(positive)) - amount_of(now_, keys_of(negative));
}

}  // namespace rhomb::game
