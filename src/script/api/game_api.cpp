// A game's events, its state and its saves.

#include "core/files.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

struct SlotEntry {
  static constexpr bool is_result = true;

  game::SaveInfo info;
  std::optional<LuaImage> picture;
  json summary;
};

/// A plain value as `pack_alone` has it, or a string.
template <>
struct Codec<json> {
  static std::string type(Catalogue& /*all*/) { return "any"; }
  static void push(lua_State* lua, const json& value) {
    if (!value.is_object()) return push_unpacked(lua, value);
    const int top = lua_gettop(lua);
    try {
      saves::reading("the summary", [&] { push_alone(lua, value); });
    } catch (const Error&) {  // The save itself may be whole.
      lua_settop(lua, top);
      lua_pushnil(lua);
    }
  }
};

void describe(Record<SlotEntry>& record) {
  using E = SlotEntry;
  record.title("SaveInfo", "A slot that holds a save, as `rhomb.saves` lists it.");
  record.field(
      "slot", [](E& own) -> std::string& { return own.info.slot; }, "The name of the slot.");
  record.field(
      "date", [](E& own) -> std::string& { return own.info.date; },
      "When it was saved, as `\"2026-05-31 14:05\"`.");
  record.field(
      "time", [](E& own) -> std::int64_t& { return own.info.time; },
      "When it was saved, in seconds since 1970.");
  record.field(
      "version", [](E& own) -> std::string& { return own.info.version; },
      "The version that `game.json` had when it was saved, or `\"\"`.");
  record.field("summary", &E::summary, "What `rhomb.save_game` was given, or nil.");
  record.field("picture", &E::picture,
               "What the cameras showed when it was saved, 160 pixels wide; or nil.");
}

namespace {

using Table = Held<"table">;
using Slot = std::optional<std::string>;

std::string slot_of(const Slot& given) {
  return given.value_or("save");
}

void require_start(const Runtime& game) {
  if (!game.is_set_up)
    throw Error("the top of main.lua runs again at each load and restart; call it from a handler");
}

void bind_tables(Binder<void>& rhomb) {
  rhomb.function("state(defaults)",
                 "Returns the table that goes into saves and survives a reload. Keys that it lacks "
                 "get their values from the defaults.",
                 [](LuaGame& game, lua_State* lua, const std::optional<Table>&) {
                   game.push_state(lua, 1);
                   return Pushed<"table">();
                 });
  rhomb.function("settings(defaults)",
                 "Returns the table for the player's choices, such as the difficulty. It outlives "
                 "loads and restarts, and is stored whenever it changes. Keys that it lacks get "
                 "their values from the defaults.",
                 [](LuaGame& game, lua_State* lua, const std::optional<Table>&) {
                   lua_settop(lua, 1);
                   game.push_settings(lua, 1);
                   return Pushed<"table">();
                 });
}

void bind_saves(Binder<void>& rhomb) {
  rhomb.function(
      "save_game(slot, summary)",
      "Saves the game as it is at the end of this tick. The slot is \"save\" unless you name one. "
      "The summary is a text or a table for `rhomb.saves`. If it fails, as on a full disk, it "
      "raises an error, and the last save is as it was. Call it from a handler, and not at the top "
      "of `main.lua`.",
      [](LuaGame& game, lua_State* lua, const Slot& slot,
         const std::optional<std::variant<std::string, double, Table>>& summary) {
        require_start(game.runtime);
        game.save_from(lua, slot_of(slot),
                       summary ? pack_alone(lua, 2, "summary", Packer::Rule::plain) : json());
      });
  rhomb.function("has_save(slot)",
                 "Returns whether a slot holds a save. The slot is \"save\" unless you name one.",
                 [](LuaGame& game, const Slot& slot) { return game.has_save(slot_of(slot)); });
  rhomb.function("load_game(slot)",
                 "Goes on from the save in a slot, once this tick is over. The slot is \"save\" "
                 "unless you name one. If that save is damaged it takes the one before, and with "
                 "none it raises an error.",
                 [](Runtime& game, const Slot& slot) {
                   require_start(game);
                   game.load_from(slot_of(slot));
                 });
  rhomb.function(
      "saves()", "Lists the slots that hold saves, the newest first, without loading any.",
      [](Runtime& game) {
        std::vector<SlotEntry> all;
        for (const json& label : game.host.slots.list()) {
          SlotEntry& own =
              all.emplace_back(SlotEntry{game::info_of(label), {}, label.value("summary", json())});
          if (own.info.picture.frame_count() > 0) own.picture = {{{}, own.info.picture}};
        }
        return all;
      });
  rhomb.function("delete_save(slot)",
                 "Empties a slot for good. The slot is \"save\" unless you name one.",
                 [](LuaGame& game, const Slot& slot) { game.delete_save(slot_of(slot)); });
  rhomb.function("restart(state)",
                 "Begins a new game, once this tick is over. The plain values in `state` take the "
                 "place of its defaults, which is how to go on to another level.",
                 [](LuaGame& game, lua_State* lua, const std::optional<Table>&) {
                   require_start(game.runtime);
                   game.restart_with(lua, 1);
                 });
}

}  // namespace

void bind_game(Catalogue& all) {
  Binder<void> rhomb(all);
  rhomb.function("on(event, handler)",
                 "Adds a handler for one of [the game's events](lua.md#events).",
                 [](LuaGame& game, Occasion occasion, Held<"function"> handler) {
                   return game.listeners.add(game.scheduler, {occasion}, std::move(handler));
                 });
  bind_tables(rhomb);
  bind_saves(rhomb);
  rhomb.field(
      "restarted",
      "Whether `rhomb.restart` has been called since the program started. Until then, a new "
      "game is the place for a title screen.",
      [](Runtime& game) { return game.host.has_restarted; });
  rhomb.function("quit()", "Ends the game, once this tick is over.",
                 [](LuaGame& game) { game.quit(); });
  rhomb.function(
      "read(file)", "Returns the contents of a file in the game's folder.",
      [](Runtime& game, const std::string& file) { return read_file(game.assets.path(file)); });

  Binder<Handle> handle(all, "A handler, a timer or a coroutine that Rhomb runs.");
  handle.field("active", "Whether the handler, timer, coroutine or tween may still run.",
               [](const Handle& self) {
                 const std::shared_ptr<Job> job = self.job.lock();
                 return job && job->is_active;
               });
  handle.function("cancel()", "Stops the handler, timer, coroutine or tween for good.",
                  [](const Handle& self) {
                    const std::shared_ptr<Job> job = self.job.lock();
                    if (!job) return;
                    job->is_active = false;
                    job->function = {};
                  });
}

}  // namespace rhomb::script
