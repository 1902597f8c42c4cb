#pragma once

#include "formats/saves/envelope.hpp"
#include "game/game_host.hpp"
#include "game/pace.hpp"
#include "game/signals.hpp"
#include "game/stage.hpp"
#include "game/timers.hpp"

namespace rhomb::game {

/// How a run begins.
struct Opening {
  static Opening of(json save, Start cause);

  Start cause = Start::fresh;
  json save{};  ///< For a fresh one: null, or only a state.
  std::uint64_t seed = 0;
};

/// What Rhomb's own kinds of game, a script and the map viewer, add to the hooks of a `Game`.
class GameExtension {
 public:
  GameExtension() = default;
  GameExtension(const GameExtension&) = delete;
  GameExtension& operator=(const GameExtension&) = delete;
  virtual ~GameExtension() = default;

  /// Every call of the game, and of the rest of these, is made within this.
  virtual void guard(const std::function<void()>& work) { work(); }
  /// The setup that the constructor has left.
  virtual void set_up() {}
  virtual void closing(StageImpl& /*stage*/) {}

  /// Adds its part of a save. What cannot be saved is an error if it is strict, and is otherwise
  /// left out.
  virtual void pack(json& /*save*/, bool /*is_strict*/) {}
  /// Is called once the stages are as saved; or with null, for a new game.
  virtual void unpack(const json& /*save*/) {}
  /// Null unless they have changed.
  virtual json pack_settings() { return {}; }
  /// What its saves and replays are of.
  [[nodiscard]] virtual saves::MapMark mark() const { return {}; }
  /// Of the whole game, for ever as version 1 has it; or nothing, for the runtime's own.
  virtual std::optional<std::uint64_t> lasting_hash() { return {}; }
  /// Of its part of the state. It adds how many values it has looked at to `work`.
  virtual std::uint64_t quick_hash(std::int64_t& /*work*/) { return 0; }

  /// True if it has filled the frame, under the cameras.
  virtual bool draw_backdrop(const SurfaceView& /*frame*/) { return false; }
  /// A finished frame as a window is to show it.
  virtual ConstSurfaceView in_window(const ConstSurfaceView& frame, double /*seconds*/) {
    return frame;
  }
};

/// One run of a game. A load, a reload and a restart each make another. After a call has thrown, it
/// can only be saved.
class Runtime : public StageContext {
 public:
  /// The host outlives it.
  Runtime(GameHost& own_host, Opening own_opening, Size first_window);
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;
  ~Runtime();

  void make_game(const GameFactory& factory);
  void start();
  void tick(const Signals& signals);
  void quit();
  json save(bool is_strict);
  std::uint64_t hash();
  /// For a replay. It looks at all of the state in each tick if that is small, and otherwise so
  /// seldom that it costs about as little.
  std::uint64_t tick_hash();

  /// Whether the mouse looks about, and so has no pointer.
  [[nodiscard]] bool takes_mouse() const;
  [[nodiscard]] Point mouse() const;
  /// They begin anew when the screen changes its size.
  ScreenParticles& screen_particles();
  void play_music(const std::optional<std::string>& file, double volume, double fade,
                  const std::string& bus);

  /// If a load has opened that source and the game has not, it is that stage; see `claim`.
  std::shared_ptr<StageImpl> open(const json& source);
  std::shared_ptr<StageImpl> add(OpenedWorld opened, json source);
  void close(StageImpl& stage);
  /// The stage that `open` would give to be set up again, or null.
  [[nodiscard]] std::shared_ptr<StageImpl> claim(const json& source) const;
  /// Null if the load has not brought it back.
  [[nodiscard]] std::shared_ptr<StageImpl> stage_saved_as(const std::string& name) const;

  /// Throws `Error` within the setup, which runs again at each load.
  void require_start() const;
  void save_to(const std::string& slot, json summary);
  void load_from(const std::string& slot);
  /// `state` is the next run's save.
  void restart(json state);

  GameHost& host;
  Opening opening;  ///< Its save lasts through the setup.
  std::vector<std::shared_ptr<StageImpl>> stages;
  Controls controls;
  std::optional<Properties> orders;  ///< See `Signals`.
  Timers timers;
  Pace pace;
  const std::shared_ptr<TextCache> text;
  const std::shared_ptr<Canvas> hud;
  std::optional<ScreenParticles> particles;
  bool is_set_up = false;
  bool is_in_hud = false;
  bool is_paused = false;
  bool frees_pointer = false;  ///< The HUD needs it, so no camera looks about.
  /// What the game asks to have done once the tick is over.
  bool quits = false;
  std::optional<Opening> successor;

  /// A game's constructor may point this at itself.
  GameExtension* extension;
  /// Or else it is this, which keeps a `Game`'s state and timers.
  const std::unique_ptr<GameExtension> own_extension;
  std::unique_ptr<Game> game;

 private:
  void play_steps();
  void run_stages();
  void end_tick();
  void let_stages_sleep();
  void keep_settings();
  json pack(bool is_strict);
  void amend_saves();
  void restore_stages(json& save);
  void restore_stage(json& saved, std::vector<std::shared_ptr<StageImpl>>& restored);
  [[nodiscard]] saves::Winner winner() const;

  Size particles_size_;
  std::uint64_t stages_made_ = 0;
  std::set<std::string> closed_;                // The names of stages of the setup.
  std::map<std::string, std::string> renamed_;  // From a save's names of stages.
  std::map<std::string, json> written_;         // In this tick, with their labels.
  std::int64_t next_full_hash_ = 0;
};

/// For `Runtime::own_extension`; see game.cpp.
std::unique_ptr<GameExtension> make_own_extension(Runtime& runtime);

}  // namespace rhomb::game
