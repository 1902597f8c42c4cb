#pragma once

#include <atomic>

#include "platform/os/thread_timer.hpp"
#include "script/vm/lua.hpp"

namespace rhomb::script {

/// Stops a script that runs for too long, or fills the machine's memory by way of the engine. It
/// counts the processor time of the thread that made it, by a timer, so a script that behaves is
/// not slowed by a hook, and a busy machine stops none. Only a page, which has no such timer, needs
/// the hook all the time.
///
/// A script that is stuck in one call of a library, such as a pattern that backtracks, cannot be
/// unwound. Then the process prints the script's place and exits with status 1.
class Watchdog {
 public:
  enum class Work {
    engine,   ///< It is never stopped.
    script,   ///< It has 3 seconds.
    service,  ///< The engine's, which a script called for. It has a minute, to end a loop of calls.
  };

  /// Says whose time passes, for as long as it lives.
  class Scope {
   public:
    Scope(Watchdog& watchdog, Work work)
        : work_(&watchdog.work_), outer_(work_->load(std::memory_order_relaxed)) {
      work_->store(work, std::memory_order_relaxed);
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { work_->store(outer_, std::memory_order_relaxed); }

   private:
    std::atomic<Work>* work_;
    Work outer_;
  };

  /// `hook` is set on the running coroutine once the script has to stop. It calls `poll`.
  explicit Watchdog(lua_Hook hook);

  /// Gives a coroutine the hook that it has while all is well, which as a rule is none.
  void rest(lua_State* lua) const;
  void poll() { timer_.poll(); }

  /// Starts the count anew, and ends it.
  void start(lua_State* running);
  void stop() { running_ = nullptr; }
  /// Returns the coroutine that ran before.
  lua_State* switch_to(lua_State* running) { return running_.exchange(running); }

  /// Has the hook called at the next instruction or return.
  void interrupt() {
    if (lua_State* lua = running_) lua_sethook(lua, hook_, LUA_MASKCOUNT | LUA_MASKRET, 1);
  }

  /// Why the script has to stop, or null.
  [[nodiscard]] const char* verdict() const { return verdict_; }

 private:
  void look();

  lua_Hook hook_;
  std::atomic<lua_State*> running_ = nullptr;
  std::atomic<Work> work_ = Work::engine;
  std::atomic<int> script_milliseconds_ = 0;
  std::atomic<int> service_milliseconds_ = 0;
  std::atomic<int> overdue_ = 0;
  std::atomic<const char*> verdict_ = nullptr;
  os::ThreadTimer timer_;  // The last, since it looks at the others.
};

}  // namespace rhomb::script
