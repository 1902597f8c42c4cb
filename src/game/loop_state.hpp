#pragma once

#include <chrono>

#include "formats/saves/tape.hpp"
#include "game/runtime.hpp"

namespace rhomb::game {

struct Loop::State {
  State(GameFactory own_factory, LoopOptions given);

  /// Takes the first opening and the first size from the replay.
  void begin_replay(Size& first_size);
  /// `check` is called before the game starts, and what it throws is passed on.
  void open(Size size, const std::function<void()>& check = {});
  /// Notes a failure of `work`.
  void attempt(const std::function<void()>& work);
  /// Ends the run. With `keeps_play`, the next will go on from it.
  void close(bool keeps_play);
  /// Runs the game afresh with its state kept, if a file that it has read has been changed and has
  /// stayed so since the last call. Never while it records or replays.
  bool reload_if_changed();
  /// The same, with a line on the terminal, but it looks only now and then.
  bool watch();
  [[nodiscard]] bool can_reload() const {
    return host.sandbox && !host.is_packed && !recording && !replay;
  }
  [[nodiscard]] bool is_replayed() const { return replay && ticks < replay->ticks(); }

  GameFactory factory;
  GameHost host;
  Opening opening;  ///< Of the next run, if this one fails and cannot be saved.
  std::unique_ptr<Runtime> runtime;
  saves::MapMark mark;  ///< Of the first run.
  bool has_started = false;
  std::optional<Failure> failure;
  FileSandbox::Stamps changes;
  std::chrono::steady_clock::time_point last_look;
  bool watches = false;  ///< Without it, files are watched only after a failure.
  Signals signals;       ///< For the next tick.
  Size played_window;    ///< Of the last.
  std::optional<saves::Tape> replay;
  std::optional<saves::Tape> recording;
  std::int64_t ticks = 0;
  double owed_ticks = 0;
  ScreenOptions screen;
  bool has_quit = false;
  bool has_finished = false;
};

/// The side of a loop that only the engine sees.
struct LoopAccess {
  using State = Loop::State;
  static State& state(Loop& loop) { return *loop.state_; }
};

}  // namespace rhomb::game
