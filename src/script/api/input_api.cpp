// Keys, buttons, sticks and the mouse.

#include "core/numbers.hpp"
#include "script/api/api.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {

void bind_input(Catalogue& all) {
  using Keys = game::Controls::Keys;
  Binder<void> rhomb(all);
  rhomb.function(
      "actions(actions)",
      "Names groups of keys, as `{ jump = { \"space\", \"pad a\" } }`. An action may stand "
      "wherever a key may.",
      [](Game& game, lua_State* lua, const Held<"table<string, string|string[]>">&) {
        for_each_pair(lua, 1, [&] {
          const std::string action = take<std::string>(lua, -2);
          at_place(action, [&] {
            const auto keys = take<std::variant<std::string, Keys>>(lua, -1);
            game.controls.define(action,
                                 keys.index() == 0 ? Keys{std::get<0>(keys)} : std::get<1>(keys));
          });
          game.keys_of(action);
        });
      });
  rhomb.function("key(key, handler)", "Adds a handler for when it is pressed.",
                 [](Game& game, const std::string& key, Held<"function"> handler) {
                   game.keys_of(key);
                   return game.listeners.add({Occasion::key, key}, std::move(handler));
                 });
  rhomb.function("held(key)", "Whether it is down.", [](Game& game, const std::string& key) {
    return game.controls.is_held(game.keys_of(key));
  });
  rhomb.function("pressed(key)", "Whether it went down in this tick.",
                 [](Game& game, const std::string& key) {
                   return game.controls.was_pressed(game.keys_of(key));
                 });
  rhomb.function("released(key)", "Whether it came up in this tick.",
                 [](Game& game, const std::string& key) {
                   return game.controls.was_released(game.keys_of(key));
                 });
  rhomb.function("axis(negative, positive)",
                 "How far the second is pushed, less how far the first is: from -1 to 1.",
                 [](Game& game, const std::string& negative, const std::string& positive) {
                   return game.controls.amount(game.keys_of(positive)) -
                          game.controls.amount(game.keys_of(negative));
                 });
  rhomb.field("mouse", "Its pixel on the screen. While it looks about, that is the middle.",
              [](Game& game) { return Vector::of(to_vec2(game.mouse())); });
}

}  // namespace rhomb::script
