// A game's events, its state and its saves.

#include "core/files.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {
namespace {

using Table = Held<"table">;

std::string slot_of(const std::optional<std::string>& given) {
  return given.value_or("save");
}

void require_start(const Game& game) {
  if (!game.is_set_up())
    throw Error("the top of main.lua runs again at each load and restart; call it from a handler");
}

void bind_saves(Binder<void>& rhomb) {
  rhomb.function("state(defaults)",
                 "The table that survives a reload and goes into saves. Its keys that are new get "
                 "the defaults.",
                 [](Game& game, lua_State* lua, const std::optional<Table>&) {
                   game.push_state(lua, 1);
                   return Pushed<"table">();
                 });
  rhomb.function(
      "save_game(slot)",
      "Saves the game as it is at the end of this tick. The slot is \"save\" unless you name one.",
      [](Game& game, lua_State* lua, const std::optional<std::string>& slot) {
        require_start(game);
        game.save_to(lua, slot_of(slot));
      });
  rhomb.function("has_save(slot)", "Whether something is saved there.",
                 [](Game& game, const std::optional<std::string>& slot) {
                   return game.venue.shelf.has(slot_of(slot));
                 });
  rhomb.function("load_game(slot)", "Goes on from a save, once this tick is over.",
                 [](Game& game, const std::optional<std::string>& slot) {
                   require_start(game);
                   game.successor =
                       Opening::of(game.venue.shelf.read(slot_of(slot)), Opening::Cause::load);
                 });
  rhomb.function("restart(state)",
                 "Begins a new game, once this tick is over. The plain values in `state` take the "
                 "place of its defaults, which is how to go on to another level.",
                 [](Game& game, lua_State* lua, const std::optional<Table>&) {
                   require_start(game);
                   game.restart(lua, 1);
                 });
}

}  // namespace

void bind_game(Catalogue& all) {
  Binder<void> rhomb(all);
  rhomb.function(
      "on(event, handler)",
      "Adds a handler. `\"start\"` gives it `\"new\"`, `\"load\"` or `\"reload\"`; `\"tick\"` the "
      "seconds that a tick lasts; `\"hud\"` a canvas; `\"click\"` x and y, unless a panel is "
      "there; "
      "`\"wheel\"` the notches; and `\"key\"` the name of any that is pressed.",
      [](Game& game, Occasion occasion, Held<"function"> handler) {
        return game.listeners.add({occasion}, std::move(handler));
      });
  bind_saves(rhomb);
  rhomb.function("quit()", "Ends the game, once this tick is over.",
                 [](Game& game) { game.quits = true; });
  rhomb.function(
      "read(file)", "All of a file in the game's folder.",
      [](Game& game, const std::string& file) { return read_file(game.assets.path(file)); });

  Binder<Handle> handle(all, "A handler, a timer or a coroutine that Rhomb runs.");
  handle.field("active", "Whether it may still run.", [](const Handle& self) {
    const std::shared_ptr<Request> request = self.request.lock();
    return request && request->is_active;
  });
  handle.function("cancel()", "It never runs again.", [](const Handle& self) {
    if (const std::shared_ptr<Request> request = self.request.lock()) *request = {{}, false};
  });
}

}  // namespace rhomb::script
