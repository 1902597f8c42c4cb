#pragma once

#include "game/assets.hpp"
#include "game/controls.hpp"
#include "game/display.hpp"
#include "game/easel.hpp"
#include "game/save_slots.hpp"
#include "game/soundscape.hpp"
#include "rhomb/scaling.hpp"
#include "rhomb/tiled.hpp"
#include "script/runtime/store.hpp"
#include "script/vm/library.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::script {

/// What lasts from one run of a game's script to the next.
struct Venue {
  std::filesystem::path folder;
  game::SaveSlots shelf;
  std::function<void(const std::string&)> print;
  std::function<void(const std::string&)> warn;
  /// Told of each map that is read, before it becomes a world.
  std::function<void(const tiled::Document&)> inspect{};
  int threads = 0;
  game::Soundscape sounds{};
};

/// How a run begins.
struct Opening {
  enum class Cause { fresh, load, reload };

  static Opening of(nlohmann::json save, Cause cause);

  Cause cause = Cause::fresh;
  nlohmann::json save{};  ///< For a fresh one: null, or only a state.
  std::uint64_t seed = 0;
};

struct ScreenOptions {
  std::string title{};
  std::optional<Size> size{};  ///< Default: the window's.
  Scaling scaling = Scaling::fit;
  bool full_screen = false;
  Color background = Color::black();
  game::DisplayOptions display{};
};

/// What can happen to a game as a whole.
enum class Occasion { start, tick, hud, click, wheel, key };

struct LuaCanvas {
  static constexpr const char* lua_name = "Canvas";
  std::shared_ptr<game::Easel> easel;
};

/// One run of a game's `main.lua`. A load, a reload and a restart each make another. After a call
/// has thrown, it can only be saved.
class Game {
 public:
  /// A handler hears of a key only if it is one of those that `key` names, or that is empty.
  struct Filter {
    Occasion occasion;
    std::string key{};
  };

  /// The venue outlives it.
  Game(Venue& own_venue, Opening opening, Size first_window);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  static Game& of(lua_State* lua) { return *static_cast<Game*>(Vm::of(lua).host()); }

  /// These throw `ScriptError`, or `Error`.
  void start();
  void tick(const game::Signals& signals);
  /// What cannot be saved is an error if it is strict, and is otherwise left out.
  nlohmann::json save(bool is_strict);
  /// Of all that bears on play.
  std::uint64_t hash();

  [[nodiscard]] Size screen() const { return screen_options.size.value_or(window_); }
  /// Whether the mouse looks about, and so has no pointer.
  [[nodiscard]] bool takes_mouse() const;
  [[nodiscard]] Point mouse() const;

  // For the bindings.

  [[nodiscard]] bool is_set_up() const { return is_set_up_; }
  [[nodiscard]] bool is_in_hud() const { return is_in_hud_; }
  /// Pushes its handle.
  void add_world(lua_State* lua, std::string name, World world, bool is_of_wad);
  /// Pushes the state, with what it lacks of a table of defaults, if there is one at that index.
  void push_state(lua_State* lua, int defaults);
  void save_to(lua_State* lua, const std::string& slot);
  /// With the table at that index as the state, if there is one.
  void restart(lua_State* lua, int state);
  /// They begin anew when the screen changes its size.
  ScreenParticles& screen_particles();
  /// Of a key or an action.
  game::Controls::Keys keys_of(const std::string& name);

  Venue& venue;
  game::Assets assets;
  Vm vm;
  Scheduler scheduler;
  LuaWorlds realms;
  Listeners<Filter> listeners;
  game::Controls controls;
  game::TextCache lettering{assets};
  const std::shared_ptr<game::Easel> hud = std::make_shared<game::Easel>();
  std::optional<ScreenParticles> particles;
  ScreenOptions screen_options;
  bool is_paused = false;
  bool uses_escape = false;
  /// What it asks to have done once the tick is over.
  bool quits = false;
  std::optional<Opening> successor;

 private:
  template <typename... Arguments>
  void tell(lua_State* lua, Occasion occasion, const Arguments&... arguments);
  void take_input(lua_State* lua);
  void run_worlds(lua_State* lua);
  void end_tick(lua_State* lua);
  /// Calls `visit` with each table that saves begin from on top of the stack, and pops that.
  void for_each_root(lua_State* lua, const std::function<void(const nlohmann::json& owner)>& visit);
  nlohmann::json pack_script(lua_State* lua, bool is_strict, bool is_annotated);
  nlohmann::json pack(lua_State* lua, bool is_strict);
  void restore_worlds();
  void restore_script(lua_State* lua);

  Opening opening_;
  Size window_;
  Size particles_size_;
  Outlets outlets_;
  Store store_;
  Ref state_;
  Ref ui_;
  std::uint64_t worlds_made_ = 0;
  std::set<std::string> slots_written_;  // In this tick.
  bool is_set_up_ = false;
  bool is_in_hud_ = false;
};

template <>
struct Implied<Game> {
  static Game& get(lua_State* lua) { return Game::of(lua); }
};

}  // namespace rhomb::script
