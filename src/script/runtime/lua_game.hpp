#pragma once

#include "game/runtime.hpp"
#include "script/lua_options.hpp"
#include "script/runtime/constants.hpp"
#include "script/runtime/input_claims.hpp"
#include "script/runtime/store.hpp"
#include "script/runtime/travellers.hpp"
#include "script/runtime/tweens.hpp"
#include "script/vm/library.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::script {

using game::Runtime;

/// What can happen to a game as a whole.
enum class Occasion {
  start,
  tick,
  hud,
  click,
  wheel,
  key,
  text,
  focus,
  pointer,
  gamepad,
  lost,
  quit
};

/// One run of a game's `main.lua`.
class LuaGame final : public game::Game, public game::GameExtension {
 public:
  /// A handler hears of a key only if it is one of those that `key` names, or that is empty.
  struct Filter {
    Occasion occasion;
    std::string key{};
  };

  LuaGame(Runtime& own_runtime, const LuaOptions& options);
  ~LuaGame() override;

  static LuaGame& of(lua_State* lua) { return *static_cast<LuaGame*>(Vm::of(lua).host()); }

  /// Opens a world, and pushes its handle.
  void open_world(lua_State* lua, const json& source);
  LuaWorld& world_of(const std::shared_ptr<game::StageImpl>& stage);
  /// These push their table, with what it lacks of a table of defaults, if there is one at that
  /// index.
  void push_state(lua_State* lua, int defaults);
  void push_settings(lua_State* lua, int defaults);
  /// As a script calls it, on that coroutine.
  void save_from(lua_State* lua, const std::string& slot, json summary);
  /// With the table at that index as the state, if there is one.
  void restart_with(lua_State* lua, int state);
  /// Logs it with the script's file and line, unless it has been before.
  void warn(lua_State* lua, const std::string& what);
  /// Whether text is asked for.
  [[nodiscard]] bool takes_text() const;

  Runtime& runtime;
  Vm vm;
  Scheduler scheduler;
  Listeners<Filter> listeners;
  Tweens tweens{*this};
  Constants constants;
  bool allows_text = true;
  Point text_place;
  InputClaims claims;

 private:
  void on_start(game::Start how) override;
  void on_input() override;
  void on_tick() override;
  void on_events(game::Stage& stage) override;
  void on_loss(const game::Loss& loss) override;
  void on_hud(game::Canvas& hud) override;
  void on_quit() override;
  void guard(const std::function<void()>& work) override;
  void set_up() override;
  void closing(game::StageImpl& stage) override;
  void pack(json& save, bool is_strict) override;
  void unpack(const json& save) override;
  json pack_settings() override;
  std::optional<std::uint64_t> lasting_hash() override;
  std::uint64_t quick_hash(std::int64_t& work) override;

  template <typename... Arguments>
  void tell(Occasion occasion, const Arguments&... arguments);
  void tell_of_devices();
  /// Calls `visit` with each table that saves begin from on top of the stack, and pops that. Its
  /// owner is a thing, or for the state has no stage.
  void for_each_root(const std::function<void(const game::StageImpl*, ThingId)>& visit);
  json pack_script(Packer::Rule rule);
  std::set<std::string> unsaved_code();
  void unpack_timers(const json& save);

  lua_State* lua_;  // The main coroutine, except within `save_from`.
  Outlets outlets_;
  std::map<const game::StageImpl*, std::shared_ptr<LuaWorld>> worlds_;
  Store store_;
  InputFilter filter_;
  Travellers travellers_{*this};
  std::set<std::string> warnings_;
  Ref state_;
  Ref settings_;
  json last_settings_;
  Ref ui_;
};

template <>
struct Implied<LuaGame> {
  static LuaGame& get(lua_State* lua) { return LuaGame::of(lua); }
};

template <>
struct Implied<Runtime> {
  static Runtime& get(lua_State* lua) { return LuaGame::of(lua).runtime; }
};

}  // namespace rhomb::script
