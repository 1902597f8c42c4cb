#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace rhomb::game {

/// Work for later. Times are in ticks.
struct Timer {
  Timer() = default;
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  virtual ~Timer() = default;

  /// Does the work, or goes on with it. Returns how long it waits before it goes on, or 0.
  virtual std::int64_t fire() = 0;
  /// Is called in place of that once it is no longer active.
  virtual void drop() {}

  bool is_active = true;
  std::string task{};  ///< With one, it goes into saves, unless the setup will make it again.
  bool is_of_setup = false;
  bool is_waiting = false;
  std::int64_t period = 0;
  std::int64_t due = 0;  ///< When its turn begins, or began.
};

/// A game's clock, and what waits on it.
class Timers {
 public:
  /// At least 1. Throws `Error` for a time past the limit.
  static std::int64_t ticks_in(double seconds);

  [[nodiscard]] std::int64_t now() const { return now_; }
  /// One that is due now fires at once.
  void add(const std::shared_ptr<Timer>& timer);
  /// Of one that has begun, and waits.
  void resume_after(const std::shared_ptr<Timer>& timer, std::int64_t ticks);
  /// Moves the clock on by one, and fires what is due.
  void tick();

  /// Those that are active, in the order of their turns; and perhaps the one that `tick` is firing.
  [[nodiscard]] std::vector<std::shared_ptr<Timer>> all(bool with_firing = false) const;
  /// Sets the clock of a game that has only been set up. Its timers are as if they had run so long.
  void skip_to(std::int64_t time);
  /// Adds one of a save's, after that.
  void restore(const std::shared_ptr<Timer>& timer, std::int64_t due, std::int64_t period);

 private:
  void fire(const std::shared_ptr<Timer>& timer);

  std::int64_t now_ = 0;
  std::multimap<std::int64_t, std::shared_ptr<Timer>> queue_;
  std::weak_ptr<Timer> firing_;
};

}  // namespace rhomb::game
