#include "platform/held_controls.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>

namespace rhomb {
namespace {

std::string name_of_button(int button) {
  constexpr std::array names = {"mouse left", "mouse middle", "mouse right"};
  return button >= 1 && button <= 3 ? names.at(static_cast<std::size_t>(button) - 1)
                                    : fmt::format("mouse {}", button);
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

void forget_events(Input& input) {
  input.pressed.clear();
  input.aliases.pressed.clear();
  input.typed.clear();
  input.mouse_step = {};
  input.wheel = 0;
}

void HeldControls::forget_past() {
  forget_events(input);
  input.exposed = false;
}

void HeldControls::sum_up() {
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

void HeldControls::set(Source source, Control control, bool is_down) {
  if (is_down) {
    down_.insert_or_assign(source, std::move(control));
  } else {
    down_.erase(source);
  }
  sum_up();
}

void HeldControls::set_key(int code, Control control, bool is_down) {
  const Source source{keyboard, code};
  if (!is_down || !down_.contains(source)) set(source, std::move(control), is_down);
}

void HeldControls::set_mouse_button(int button, bool is_down) {
  set({mouse, button}, {name_of_button(button)}, is_down);
}

int HeldControls::add_pad() {
  int pad = 1;
  while (!input.gamepads.insert(pad).second) ++pad;
  return pad;
}

void HeldControls::remove_pad(int pad) {
  input.gamepads.erase(pad);
  std::erase_if(down_, [&](const auto& entry) { return entry.first.first == pad; });
  sum_up();
}

void HeldControls::set_pad_button(int pad, std::size_t button, bool is_down) {
  if (button >= pad_buttons.size()) return;
  set({pad, static_cast<int>(button)},
      {pad_buttons[button], {name_on_pad(pad, pad_buttons[button])}}, is_down);
}

void HeldControls::set_pad_axis(int pad, std::size_t axis, double reading) {
  if (2 * axis >= pad_ways.size()) return;
  push(pad, 2 * axis, -reading);
  push(pad, 2 * axis + 1, reading);
}

void HeldControls::push(int pad, std::size_t way, double reading) {
  constexpr double dead_zone = 0.2;
  const double amount = std::min((reading - dead_zone) / (1 - dead_zone), 1.0);
  const Source source{pad, static_cast<int>(pad_buttons.size() + way)};
  // A stick that rests at the threshold is not pressed again and again.
  const bool was_held = down_.contains(source) && down_.at(source).is_held;
  set(source,
      {pad_ways[way], {name_on_pad(pad, pad_ways[way])}, amount, amount > (was_held ? 0.4 : 0.5)},
      amount > 0);
}

}  // namespace rhomb
