#include "script/vm/watchdog.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "platform/os/os.hpp"
#include "script/vm/trace.hpp"

namespace rhomb::script {
namespace {

constexpr int beat_milliseconds = 60;
constexpr int most_script_milliseconds = 3000;
constexpr int most_service_milliseconds = 60'000;
constexpr int grace_milliseconds = 1500;
constexpr std::uint64_t most_resident_bytes = std::uint64_t{2} << 30;

/// It may run in a signal's handler, and so allocates nothing.
[[noreturn]] void give_up(lua_State* lua, const char* verdict) {
  lua_Debug place{};
  const bool is_placed = find_place(lua, place);
  std::array<char, 512> line{};
  const int size = std::snprintf(line.data(), line.size() - 1, "rhomb: %s:%d: %s",
                                 is_placed ? place.short_src : "?", place.currentline, verdict);
  char* end = line.data() + std::clamp(size, 0, static_cast<int>(line.size()) - 2);
  std::replace_if(
      line.data(), end, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  end[0] = '\n';
  end[1] = '\0';
  os::exit_at_once(line.data());
}

}  // namespace

Watchdog::Watchdog(lua_Hook hook)
    : hook_(hook),
      timer_(
          beat_milliseconds, [](void* self) { static_cast<Watchdog*>(self)->look(); }, this) {}

void Watchdog::rest(lua_State* lua) const {
  constexpr int instructions = 10'000;
  lua_sethook(lua, hook_, os::ThreadTimer::interrupts() ? 0 : LUA_MASKCOUNT, instructions);
}

void Watchdog::start(lua_State* running) {
  script_milliseconds_ = service_milliseconds_ = overdue_ = 0;
  verdict_ = nullptr;
  timer_.resume();
  rest(running);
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
    else if (os::resident_bytes() > most_resident_bytes)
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
