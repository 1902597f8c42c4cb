#include <chrono>

#include <emscripten/heap.h>

#include "platform/os/os.hpp"
#include "platform/os/thread_timer.hpp"

// In web/imports.js.
extern "C" int rhomb_page_cores();

namespace rhomb::os {

std::filesystem::path program_file() {
  return "/game";
}

int usable_cores() {
  return rhomb_page_cores();
}

std::size_t level2_cache_bytes() {
  return 0;
}

std::size_t huge_page_bytes() {
  return 0;
}

void ask_for_huge_pages(void* /*memory*/, std::size_t /*bytes*/) {}

std::uint64_t resident_bytes() {
  return emscripten_get_heap_size();
}

/// A page knows only the time on the wall.
struct ThreadTimer::State {
  using Clock = std::chrono::steady_clock;

  std::chrono::milliseconds period;
  void (*beat)(void*);
  void* context;
  Clock::time_point last = Clock::now();
};

bool ThreadTimer::interrupts() {
  return false;
}

ThreadTimer::ThreadTimer(int milliseconds, void (*beat)(void*), void* context)
    : state_(
          std::make_unique<State>(State{std::chrono::milliseconds(milliseconds), beat, context})) {}

ThreadTimer::~ThreadTimer() = default;

void ThreadTimer::resume() {
  state_->last = State::Clock::now();
}

/// One beat at most, so that the time for which a phone slept is not laid to a script.
void ThreadTimer::poll() {
  const State::Clock::time_point now = State::Clock::now();
  if (now - state_->last < state_->period) return;
  state_->last = now;
  state_->beat(state_->context);
}

}  // namespace rhomb::os
