#include "game/timers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "rhomb/error.hpp"
#include "rhomb/simulation.hpp"

namespace rhomb::game {
namespace {

/// The first of a repeating timer's turns that is after `time`.
std::int64_t turn_after(const Timer& timer, std::int64_t time) {
  return timer.due > time ? timer.due
                          : timer.due + ((time - timer.due) / timer.period + 1) * timer.period;
}

/// Of a time from a save.
std::int64_t bounded(std::int64_t ticks) {
  return std::clamp<std::int64_t>(ticks, 0, std::int64_t{1} << 48);
}

}  // namespace

std::int64_t Timers::ticks_in(double seconds) {
  if (seconds > 1e9 || std::isnan(seconds)) throw Error("a time is past the limit of 10^9 seconds");
  return std::llround(std::max(seconds * Simulation::ticks_per_second, 1.0));
}

void Timers::fire(const std::shared_ptr<Timer>& timer) {
  if (const std::int64_t ticks = timer->fire()) return resume_after(timer, ticks);
  timer->is_waiting = false;
  if (timer->period > 0) queue_.emplace(timer->due = turn_after(*timer, now_), timer);
}

void Timers::add(const std::shared_ptr<Timer>& timer) {
  if (queue_.size() >= 1 << 20) throw Error("a game is past the limit of 2^20 timers");
  if (timer->due <= now_) return fire(timer);
  queue_.emplace(timer->due, timer);
}

void Timers::resume_after(const std::shared_ptr<Timer>& timer, std::int64_t ticks) {
  timer->is_waiting = true;
  queue_.emplace(now_ + ticks, timer);
}

void Timers::tick() {
  ++now_;
  while (!queue_.empty() && queue_.begin()->first <= now_) {
    const std::shared_ptr<Timer> timer = std::move(queue_.extract(queue_.begin()).mapped());
    firing_ = timer;
    timer->is_active ? fire(timer) : timer->drop();
  }
  firing_.reset();
}

std::vector<std::shared_ptr<Timer>> Timers::all(bool with_firing) const {
  std::vector<std::shared_ptr<Timer>> active;
  if (with_firing && !firing_.expired()) active.push_back(firing_.lock());
  for (const auto& entry : queue_) {
    if (entry.second->is_active) active.push_back(entry.second);
  }
  return active;
}

void Timers::skip_to(std::int64_t time) {
  now_ = bounded(time);
  for (const auto& [due, timer] : std::exchange(queue_, {})) {
    if (timer->is_waiting) {
      queue_.emplace(due + now_, timer);
    } else if (timer->period > 0) {
      queue_.emplace(timer->due = turn_after(*timer, now_), timer);
    } else if (due > now_) {
      queue_.emplace(due, timer);
    }
  }
}

void Timers::restore(const std::shared_ptr<Timer>& timer, std::int64_t due, std::int64_t period) {
  timer->due = std::max(bounded(due), now_ + 1);
  timer->period = bounded(period);
  add(timer);
}

}  // namespace rhomb::game
