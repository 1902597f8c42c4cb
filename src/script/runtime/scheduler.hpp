#pragma once

#include <memory>
#include <utility>

#include "game/timers.hpp"
#include "script/vm/lua.hpp"

namespace rhomb::script {

class Scheduler;

/// Something that a script has asked for, and can take back: a handler, a timer, or a coroutine
/// that waits.
struct Job : game::Timer {
  std::int64_t fire() override;
  void drop() override;

  Scheduler* scheduler = nullptr;
  Ref function{};               ///< Unless it has a task.
  Ref arguments{};              ///< As `table.pack` has them.
  lua_State* thread = nullptr;  ///< While it waits.
  bool is_of_play = false;      ///< Neither the setup nor "start" would make it again.
};

struct Handle {
  static constexpr const char* lua_name = "Handle";
  std::weak_ptr<Job> job;
};

/// Points `current` at a coroutine for as long as the result lives.
[[nodiscard]] inline auto switch_to(lua_State* lua, lua_State*& current) {
  const auto back = [&current](lua_State* before) { current = before; };
  return std::unique_ptr<lua_State, decltype(back)>(std::exchange(current, lua), back);
}

/// Runs each of a script's functions as a coroutine, on the game's clock. Times are in ticks.
class Scheduler {
 public:
  /// Both outlive it.
  Scheduler(lua_State* main, game::Timers& timers) : caller_(main), timers_(&timers) {}

  [[nodiscard]] std::shared_ptr<Job> make_job();
  /// Calls the function that is on the stack under so many arguments, and pops them all.
  void call(lua_State* lua, int arguments, bool may_wait = true);
  /// One that is due now begins at once.
  Handle add(lua_State* lua, const std::shared_ptr<Job>& job);
  /// Suspends the running function.
  void wait(lua_State* lua, std::int64_t ticks);

  std::map<std::string, Ref> tasks;
  bool is_in_play = false;

 private:
  friend struct Job;

  lua_State* thread_for(lua_State* lua, int arguments);
  /// Returns how long it waits, or 0 if it has ended.
  std::int64_t resume(lua_State* lua, lua_State* thread, int arguments, bool may_wait);

  lua_State* caller_;  // Of the jobs that fire.
  game::Timers* timers_;
  lua_State* spare_ = nullptr;
  lua_State* waiter_ = nullptr;  // The one that may wait now.
  std::int64_t wanted_ = 1;
};

}  // namespace rhomb::script
