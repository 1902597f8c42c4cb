#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/audio.hpp"
#include "rhomb/canvas.hpp"
#include "rhomb/controls.hpp"
#include "rhomb/scaling.hpp"
#include "rhomb/stage.hpp"
#include "rhomb/tween.hpp"
#include "rhomb/wad.hpp"

namespace rhomb::game {

/// The last step of each frame.
struct DisplayOptions {
  PixelFormat format = PixelFormat::xrgb8888;
  bool oval = false;        ///< Only an oval of the screen shows.
  bool interlaced = false;  ///< Frames show the odd rows, and then the even.
  Sprite mask{};            ///< In place of the oval: the screen shows where this is light.
};

/// What a game wants of its screen and its window.
struct ScreenOptions {
  std::string title{};
  std::optional<Size> size{};      ///< Default: the window's.
  Scaling scaling = Scaling::fit;  ///< Of such a screen to its window.
  bool full_screen = false;
  /// On a dense display the screen has all of the window's pixels, and not one for each point.
  bool high_dpi = false;
  Color background = Color::black();  ///< Where no camera draws.
  DisplayOptions display{};
  Sprite icon{};
  Sprite cursor{};  ///< Default: the system's arrow.
  Point cursor_hotspot{};
  bool shows_cursor = true;
  bool confines_mouse = false;
  /// With it, `Input::typed` is filled, and an input method shows its choices at this pixel. That
  /// may keep keys for itself, so have it only while the player writes.
  std::optional<Point> text_input{};
};

enum class Start : std::uint8_t { fresh, load, reload };

/// Something that a load could not bring back.
struct Loss {
  enum class Cause : std::uint8_t {
    update,  ///< The game has changed, and no longer has a place for it.
    damage,  ///< A file could not be read or written.
    code,    ///< It is a script's function, which no save holds.
  };

  std::string what;
  Cause cause = Cause::update;
};

struct SaveInfo {
  std::string slot;
  std::int64_t time = 0;  ///< Seconds since 1970.
  std::string date;       ///< As "2026-05-31 14:05", where it was saved.
  std::string version;    ///< The game's, from `game.json`.
  std::string summary;
  Sprite picture;  ///< 160 pixels wide; or with no frames.
};

/// A place for a sound. It is heard from its stage's first camera.
struct SoundSource {
  Stage& stage;
  Position place{};
  ThingId thing{};    ///< With one, the sound goes where that goes.
  double range = 16;  ///< How far it carries, in cells.
};

class Runtime;

/// A game: derive from it, set the world up in the constructor, and give it to a `Loop`.
///
/// A load or a restart makes a new one, and a load then lays the save over what was set up. So keep
/// what must last in the worlds and in `state()`. If the setup has changed since the save, things
/// may get other ids; find them by name in `on_start`. Misuse throws `Error`.
class Game {
 public:
  explicit Game(Runtime& runtime) : runtime_(&runtime) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  /// Once the setup is done, and a save is laid over it.
  virtual void on_start(Start /*how*/) {}
  // In each of the 60 ticks of a second, in this order. A pause leaves out all from
  // `on_timer` to `on_events`, and the time scale says how often those are called.
  virtual void on_input() {}
  virtual void on_timer(const std::string& /*name*/) {}
  /// `progress` goes from 0 to 1, and with some eases a little past them on its way.
  virtual void on_tween(const std::string& /*name*/, double /*progress*/) {}
  virtual void on_tick() {}
  /// The stage has run, and its simulation has the tick's events.
  virtual void on_events(Stage& /*stage*/) {}
  virtual void on_loss(const Loss& /*loss*/) {}
  virtual void on_hud(Canvas& /*hud*/) {}
  /// It may still save.
  virtual void on_quit() {}

  // Stages, up to 1,024. Files are named from the game's folder.

  /// Opens a Tiled map or world, a WAD's level, or a Moving AI map.
  Stage& load(const std::string& file, const wad::LoadOptions& options = {});
  /// An empty one.
  Stage& create(const WorldOptions& options);
  /// A load cannot make this one again, so a save fails if it was added after the setup.
  Stage& add(const std::string& name, World world);
  /// A load closes one of the setup again, if it was closed when the game was saved.
  void close(Stage& stage);
  [[nodiscard]] std::vector<Stage*> stages() const;
  /// Makes a type of an image, Aseprite's JSON or a voxel model. A save can hold things of it,
  /// even if it was made in play.
  TypeId add_type(Stage& stage, const std::string& file);
  /// Takes a thing to another stage, with its body, its keys and what is attached to it, and
  /// returns its id there. Its type is of `add_type`, or that stage has one of the same name.
  ThingId move_to(Stage& from, ThingId thing, Stage& to, Position place);

  Controls& controls();
  ScreenOptions& screen();
  [[nodiscard]] Size screen_size() const;
  /// Changes the colour that lies over the cameras and the HUD, which is clear at first. It goes on
  /// during a pause, and through a load or a restart.
  void fade(Color goal, double seconds = 0.5);
  [[nodiscard]] bool is_fading() const;
  std::string clipboard();
  void set_clipboard(const std::string& text);

  // Time, in seconds of play. Timers go into saves.

  [[nodiscard]] double time() const;
  [[nodiscard]] bool paused() const;
  void set_paused(bool paused);
  void after(double seconds, const std::string& name);
  void every(double seconds, const std::string& name);
  /// Has `on_tween` called in each tick until it is over, in place of any other of that name.
  void tween(const std::string& name, const TweenOptions& options = {});
  /// Ends the timers and the tween of that name.
  void cancel(const std::string& name);
  /// The ticks of play for each tick of the clock, from 0 to 16.
  [[nodiscard]] double time_scale() const;
  void set_time_scale(double scale);

  // Sound, from WAV, Ogg or FLAC files. A bus is a group of sounds with one volume.

  VoiceId play(const std::string& file, const VoiceOptions& options = {},
               const std::string& bus = "effects");
  VoiceId play(const std::string& file, const SoundSource& source, const VoiceOptions& options = {},
               const std::string& bus = "effects");
  void stop(VoiceId voice, double fade_seconds = 0);
  /// Loops in place of the last, or with no name ends it. The same file goes on, through a load
  /// too.
  void play_music(const std::string& file, double volume = 1, double fade_seconds = 1,
                  const std::string& bus = "music");
  /// Of all sound, from 0 to 4.
  void set_volume(double volume);
  /// Of one bus. Any but "effects" and "music" is made by this, before it is played on.
  void set_volume(const std::string& bus, double volume);

  // Saves. Loading, restarting and quitting wait until the tick is over.

  /// It goes into saves.
  Properties& state();
  /// They outlive loads and restarts, and are stored as they change.
  Properties& settings();
  /// Saves the game as it is at the end of this tick. If it throws, the last save is as it was.
  void save_game(const std::string& slot = "save", const std::string& summary = {});
  /// If the slot is damaged it takes the save before, and reports a `Loss`.
  void load_game(const std::string& slot = "save");
  bool has_save(const std::string& slot = "save");
  /// The newest first.
  std::vector<SaveInfo> saves();
  void delete_save(const std::string& slot);
  void restart(const Properties& state = {});
  void quit();

 private:
  Runtime* runtime_;
};

}  // namespace rhomb::game
