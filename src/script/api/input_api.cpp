// Keys, buttons, sticks, text and the mouse.

#include "core/numbers.hpp"
#include "script/api/api.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {
namespace {

using Key = const std::string&;

void bind_text(Binder<void>& rhomb) {
  rhomb.field(
      "text_input",
      "Whether typing reaches the `\"text\"` handlers: true while there is one, unless you set it "
      "to false. An input method may then keep keys for itself, so have it on only while the "
      "player "
      "writes.",
      [](LuaGame& game) { return game.takes_text(); },
      [](LuaGame& game, bool is_allowed) { game.allows_text = is_allowed; });
  rhomb.field("composition", "What an input method shows and has not yet handed over, or `\"\"`.",
              [](Runtime& game) { return game.controls.input().composition; });
  rhomb.field(
      "clipboard", "The text that was last copied, in any program. Setting it copies.",
      [](LuaGame& game) { return game.clipboard(); },
      [](LuaGame& game, const LuaText& text) { game.set_clipboard(text); });
}

}  // namespace

void bind_input(Catalogue& all) {
  using Keys = std::vector<std::string>;
  Binder<void> rhomb(all);
  rhomb.function(
      "actions(actions)",
      "Names groups of keys, as `{ jump = { \"space\", \"pad a\" } }`. An action may stand "
      "wherever a key may.",
      [](Runtime& game, lua_State* lua, const Held<"table<string, string|string[]>">&) {
        for_each_pair(lua, 1, [&] {
          const std::string action = take<std::string>(lua, -2);
          at_place(action, [&] {
            const auto keys = take<std::variant<std::string, Keys>>(lua, -1);
            game.controls.define(action,
                                 keys.index() == 0 ? Keys{std::get<0>(keys)} : std::get<1>(keys));
          });
        });
      });
  rhomb.function(
      "key(key, handler)", "Adds a handler for when it is pressed.",
      [](LuaGame& game, Key key, Held<"function"> handler) {
        static_cast<void>(game.controls().held(key));  // It refuses a wrong name.
        return game.listeners.add(game.scheduler, {Occasion::key, key}, std::move(handler));
      });
  rhomb.function("held(key)", "Whether it is down.",
                 [](Runtime& game, Key key) { return game.controls.held(key); });
  rhomb.function("pressed(key)", "Whether it went down in this tick.",
                 [](Runtime& game, Key key) { return game.controls.pressed(key); });
  rhomb.function("released(key)", "Whether it came up in this tick.",
                 [](Runtime& game, Key key) { return game.controls.released(key); });
  rhomb.function("axis(negative, positive)",
                 "How far the second is pushed, less how far the first is: from -1 to 1.",
                 [](Runtime& game, Key negative, Key positive) {
                   return game.controls.axis(negative, positive);
                 });
  rhomb.field("mouse", "Its pixel on the screen. While it looks about, that is the middle.",
              [](Runtime& game) { return Vector::of(to_vec2(game.mouse())); });
  rhomb.function("gamepads()",
                 "The numbers of those that are plugged in. Each has its own keys, such as "
                 "`\"pad 2 a\"`.",
                 [](Runtime& game) {
                   const std::set<int>& numbers = game.controls.input().gamepads;
                   return std::vector(numbers.begin(), numbers.end());
                 });
  bind_text(rhomb);
}

}  // namespace rhomb::script
