#include "script/vm/watchdog.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "rhomb/error.hpp"
#include "script/vm/trace.hpp"

namespace rhomb::script {
namespace {

constexpr int beat_milliseconds = 60;
constexpr int most_script_milliseconds = 3000;
constexpr int most_service_milliseconds = 60'000;
constexpr int grace_milliseconds = 1500;
constexpr long most_resident_bytes = 2L << 30;

// These two run in a signal's handler, and so allocate nothing.

long resident_bytes() {
  std::array<char, 64> text{};
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  const bool is_read = read(file, text.data(), text.size() - 1) > 0;
  close(file);
  const char* second = std::strchr(text.data(), ' ');
  long pages = 0;
  if (is_read && second != nullptr) std::from_chars(second + 1, &text.back(), pages);
  return pages * getpagesize();
}

[[noreturn]] void give_up(lua_State* lua, const char* verdict) {
  lua_Debug place{};
  const bool is_placed = find_place(lua, place);
  std::array<char, 512> line{};
  const int size = std::snprintf(line.data(), line.size() - 1, "rhomb: %s:%d: %s",
                                 is_placed ? place.short_src : "?", place.currentline, verdict);
  char* end = line.data() + std::clamp(size, 0, static_cast<int>(line.size()) - 2);
  std::replace_if(
      line.data(), end, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  *end++ = '\n';
  [[maybe_unused]] const auto written =
      write(STDERR_FILENO, line.data(), static_cast<std::size_t>(end - line.data()));
  _exit(1);
}

}  // namespace

Watchdog::Watchdog(lua_Hook hook) : hook_(hook) {
  struct sigaction action {};
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  action.sa_sigaction = [](int, siginfo_t* signal, void*) {
    const int error = errno;
    if (signal->si_code == SI_TIMER) static_cast<Watchdog*>(signal->si_value.sival_ptr)->look();
    errno = error;
  };
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGVTALRM;
  event.sigev_value.sival_ptr = this;
  event._sigev_un._tid = gettid();
  if (sigaction(SIGVTALRM, &action, nullptr) != 0 ||
      timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) != 0)
    throw Error(fmt::format("cannot time the script: {}", std::strerror(errno)));
  const timespec beat{0, beat_milliseconds * 1'000'000L};
  const itimerspec schedule{beat, beat};
  timer_settime(timer_, 0, &schedule, nullptr);
}

Watchdog::~Watchdog() {
  timer_delete(timer_);
}

void Watchdog::start(lua_State* running) {
  script_milliseconds_ = service_milliseconds_ = overdue_ = 0;
  verdict_ = nullptr;
  running_ = running;
}

void Watchdog::look() {
  lua_State* lua = running_;
  if (lua == nullptr) return;
  const Work work = work_;
  if (work == Work::script) script_milliseconds_ += beat_milliseconds;
  if (work == Work::service) service_milliseconds_ += beat_milliseconds;
  if (verdict_ == nullptr) {
    if (script_milliseconds_ >= most_script_milliseconds)
      verdict_ = "stopped after 3 seconds without a pause; is this an endless loop?";
    else if (service_milliseconds_ >= most_service_milliseconds)
      verdict_ = "stopped after a minute of calls without a pause; is this an endless loop?";
    else if (resident_bytes() > most_resident_bytes)
      verdict_ = "out of memory: the game is past the limit of 2 GiB";
    else
      return;
  }
  // A call of the engine's is given longer to return.
  overdue_ += work == Work::script ? beat_milliseconds : beat_milliseconds / 4;
  if (overdue_ > grace_milliseconds) give_up(lua, verdict_);
  interrupt();
}

}  // namespace rhomb::script
