#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/display.hpp"
#include "rhomb/audio.hpp"
#include "rhomb/input.hpp"
#include "rhomb/scaling.hpp"
#include "rhomb/tiled.hpp"
#include "script/script_error.hpp"

namespace rhomb::script {

class Game;

struct SessionOptions {
  std::filesystem::path folder{};
  std::filesystem::path saves{};  ///< Default: a folder of the game's own among the user's data.
  bool keeps_saves = true;        ///< Without, it neither reads nor writes any.
  std::filesystem::path record{};
  std::filesystem::path replay{};
  std::filesystem::path load{};
  std::filesystem::path save{};
  std::optional<Size> window{};  ///< Default: the replay's, or 1280x720.
  std::uint64_t seed = 0;
  RendererOptions renderer{};
  game::DisplayOptions display{};
  std::function<void(const std::string&)> print = [](const std::string&) {};
  std::function<void(const std::string&)> warn = [](const std::string&) {};
  std::function<void(const tiled::Document&)> inspect{};  ///< Told of each map that is read.
};

/// A game in Lua as it is played, without its window: input and time go in, and frames and sound
/// come out. It makes the runs of the script, and records or replays them. Use it from one thread.
///
/// A script's error is not thrown. The session then has a `failure`, and stands still until it is
/// reloaded.
class Session {
 public:
  /// What the game wants of its window.
  struct Wishes {
    std::string title;
    std::optional<Size> size;
    Scaling scaling = Scaling::fit;
    bool full_screen = false;
    bool takes_mouse = false;
  };

  /// Runs `main.lua`. Throws `Error` for a save or a replay that cannot be read.
  explicit Session(SessionOptions options);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  /// For the next tick.
  void take(const Input& input, Size window);
  /// Throws `Error` if it diverges from the replay.
  void tick();
  /// So far between the last tick and the next. It is valid until the next call.
  ConstSurfaceView draw(double fraction = 1);
  /// Runs the game afresh with its state kept, if a file that it has read has been changed and has
  /// stayed so since the last call. Never while it records or replays.
  bool reload_if_changed();
  /// Writes the recording and the save.
  void finish();

  [[nodiscard]] const std::optional<ScriptError>& failure() const;
  [[nodiscard]] bool has_quit() const;
  [[nodiscard]] Size window() const;
  /// Of the replay, if there is one.
  [[nodiscard]] std::optional<std::int64_t> length() const;
  [[nodiscard]] Wishes wishes() const;
  void set_full_screen(bool fills_screen);
  Mixer& mixer();
  /// Of the state.
  std::uint64_t hash();
  /// Spent in scripts and in all that they called, in all runs.
  [[nodiscard]] double script_seconds() const;
  /// The run, or null after a failure.
  Game* game();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb::script
