#pragma once

#include <memory>

namespace rhomb::os {

/// Calls a function each time that the thread which made it has worked for so long. That thread
/// stands still meanwhile, wherever it is, so the function may do only what a signal's handler may.
class ThreadTimer {
 public:
  /// False in a page, where nothing can interrupt a thread. There it has to call `poll`.
  static bool interrupts();

  /// Throws `std::system_error` if the system has no timer to give.
  ThreadTimer(int milliseconds, void (*beat)(void*), void* context);
  ThreadTimer(const ThreadTimer&) = delete;
  ThreadTimer& operator=(const ThreadTimer&) = delete;
  ~ThreadTimer();

  /// The thread has been idle until now.
  void resume();
  /// Calls the function if that is due.
  void poll();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb::os
