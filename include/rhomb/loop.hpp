#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/error.hpp"
#include "rhomb/game.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::game {

/// What stopped a game.
class Failure : public Error {
 public:
  explicit Failure(std::string_view message, std::vector<std::string> calls = {})
      : Error(message), traceback(std::move(calls)) {}

  /// The message, and under it the traceback.
  [[nodiscard]] std::string report() const {
    std::string text = what();
    if (!traceback.empty()) text += "\nstack traceback:";
    for (const std::string& call : traceback) text += "\n  " + call;
    return text;
  }

  std::vector<std::string> traceback;  ///< A script's, the innermost call first.
};

struct LoopOptions {
  std::filesystem::path folder = ".";  ///< With the game's files, and perhaps a `game.json`.
  std::string id{};                    ///< Names the folder of its saves. Default: `game.json`'s.
  std::filesystem::path saves{};       ///< In place of that folder.
  bool keeps_saves = true;             ///< Without, saves and settings stay in memory.
  std::filesystem::path record{};      ///< `finish` writes a replay here.
  std::filesystem::path replay{};
  std::filesystem::path load{};  ///< A save to go on from.
  std::filesystem::path save{};  ///< `finish` writes one here.
  std::optional<Size> window{};  ///< Default: the replay's, or 1280x720.
  std::uint64_t seed = 0;        ///< Of a script's random numbers.
  RendererOptions renderer{};
  DisplayOptions display{};                        ///< What is not as usual overrules the game.
  std::function<void(const std::string&)> warn{};  ///< Default: a line on the standard error.
};

using GameFactory = std::function<std::unique_ptr<Game>(Runtime&)>;

/// The factory of a class of games.
template <typename Own>
std::unique_ptr<Game> make(Runtime& runtime) {
  return std::make_unique<Own>(runtime);
}

/// A game as it is played, with no window and no clock: input and time go in, and frames and sound
/// come out. Step it yourself, or give it to `play`. Use it from one thread.
///
/// An `Error` that leaves the game is not thrown on. The loop then has a `failure`, which its
/// frames show, and stands still.
class Loop {
 public:
  /// Starts the game. Throws `Error` for a save or a replay that cannot be read.
  explicit Loop(GameFactory factory, LoopOptions options = {});
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop();

  /// For the next tick.
  void take(const Input& input, Size window);
  /// Throws `Error` if it diverges from the replay.
  void tick();
  /// Runs the ticks that are due after so many seconds more. Returns the fraction for `draw`.
  double advance(double seconds);
  /// So far between the last tick and the next. It is valid until the next call.
  ConstSurfaceView draw(double fraction = 1);
  /// Tells the game that it quits, and writes its settings, the recording and the save.
  void finish();

  [[nodiscard]] const std::optional<Failure>& failure() const;
  [[nodiscard]] bool has_quit() const;
  /// The ticks of the replay, if there is one.
  [[nodiscard]] std::optional<std::int64_t> length() const;
  /// These two are for the window. While the mouse looks about, capture it.
  [[nodiscard]] const ScreenOptions& screen() const;
  [[nodiscard]] bool takes_mouse() const;
  Mixer& mixer();
  /// Of all that bears on play.
  std::uint64_t hash();
  /// Null after a failure.
  Game* game();

 private:
  friend struct LoopAccess;
  struct State;
  std::unique_ptr<State> state_;
};

struct PlayOptions {
  bool vertical_sync = true;
  std::optional<std::int64_t> frames{};  ///< It stops after so many.
};

/// Plays in a window, with sound, until the player quits; and then calls `finish`. F11 switches to
/// the full screen. Throws `Error` if there is no display.
void play(Loop& loop, const PlayOptions& options = {});

}  // namespace rhomb::game
