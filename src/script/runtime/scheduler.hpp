#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "script/vm/lua.hpp"

namespace rhomb::script {

/// Something that a script has asked for, and can take back.
struct Request {
  Ref function{};
  bool is_active = true;
};

struct Handle {
  static constexpr const char* lua_name = "Handle";
  std::weak_ptr<Request> request;
};

/// A timer, or a coroutine that waits.
struct Job : Request {
  std::string task{};  ///< In place of a function.
  Ref arguments{};     ///< As `table.pack` has them.
  std::int64_t period = 0;
  std::int64_t due = 0;  ///< When it is called, or was.
  bool is_of_setup = false;
  lua_State* thread = nullptr;  ///< While it waits.
};

/// Runs each of a script's functions as a coroutine, on the game's clock. Times are in ticks.
class Scheduler {
 public:
  [[nodiscard]] std::int64_t now() const { return now_; }

  /// Calls the function that is on the stack under so many arguments, and pops them all.
  void call(lua_State* lua, int arguments, bool may_wait = true);
  /// One that is due now begins at once.
  Handle add(lua_State* lua, Job job);
  /// Suspends the running function.
  void wait(lua_State* lua, std::int64_t ticks);
  /// Moves the clock on by one, and runs what is due.
  void tick(lua_State* lua);

  /// In the order of their turns.
  [[nodiscard]] std::vector<std::shared_ptr<Job>> jobs() const;
  /// Sets the clock of a run that has only been set up. Its timers are as if they had run so long.
  void skip_to(std::int64_t time);

  std::map<std::string, Ref> tasks;

 private:
  void begin(lua_State* lua, const std::shared_ptr<Job>& job);
  lua_State* thread_for(lua_State* lua, int arguments);
  /// Returns how long it waits, or 0 if it has ended.
  std::int64_t resume(lua_State* lua, lua_State* thread, int arguments, bool may_wait);
  void go_on(lua_State* lua, const std::shared_ptr<Job>& job, int arguments);

  std::int64_t now_ = 0;
  std::multimap<std::int64_t, std::shared_ptr<Job>> queue_;
  lua_State* spare_ = nullptr;
  lua_State* waiter_ = nullptr;  // The one that may wait now.
  std::int64_t wanted_ = 1;
};

}  // namespace rhomb::script
