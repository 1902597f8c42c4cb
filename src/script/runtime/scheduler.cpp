#include "script/runtime/scheduler.hpp"

#include <algorithm>

#include "script/vm/coroutines.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::script {
namespace {

constexpr const char* waiting_rule =
    "only a handler, a timer or a function given to rhomb.run can wait; not the top of a file, the "
    "\"hud\" handler or a coroutine of your own";

/// The first of a repeating job's turns that is after `time`.
std::int64_t turn_after(const Job& job, std::int64_t time) {
  return job.due > time ? job.due : job.due + ((time - job.due) / job.period + 1) * job.period;
}

}  // namespace

lua_State* Scheduler::thread_for(lua_State* lua, int arguments) {
  lua_State* thread = spare_ != nullptr ? std::exchange(spare_, nullptr) : adopt_thread(lua);
  if (lua_checkstack(thread, arguments + 1) == 0) throw Error("there are too many arguments");
  lua_xmove(lua, thread, arguments + 1);
  return thread;
}

std::int64_t Scheduler::resume(lua_State* lua, lua_State* thread, int arguments, bool may_wait) {
  Vm& vm = Vm::of(lua);
  lua_State* outer = std::exchange(waiter_, may_wait ? thread : nullptr);
  int results = 0;
  const int status = vm.resume(thread, lua, arguments, results);
  waiter_ = outer;
  if (status == LUA_YIELD && !may_wait) lua_pushstring(thread, waiting_rule);
  if (status > LUA_YIELD || (status == LUA_YIELD && !may_wait)) vm.fail(thread, lua);
  lua_pop(thread, results);
  if (status == LUA_YIELD) return std::exchange(wanted_, 1);
  if (spare_ != nullptr) release_thread(lua, spare_);
  spare_ = thread;
  return 0;
}

void Scheduler::call(lua_State* lua, int arguments, bool may_wait) {
  lua_State* thread = thread_for(lua, arguments);
  if (const std::int64_t ticks = resume(lua, thread, arguments, may_wait))
    queue_.emplace(now_ + ticks, std::make_shared<Job>())->second->thread = thread;
}

void Scheduler::go_on(lua_State* lua, const std::shared_ptr<Job>& job, int arguments) {
  if (const std::int64_t ticks = resume(lua, job->thread, arguments, true)) {
    queue_.emplace(now_ + ticks, job);
    return;
  }
  job->thread = nullptr;
  if (job->period > 0) queue_.emplace(job->due = turn_after(*job, now_), job);
}

void Scheduler::begin(lua_State* lua, const std::shared_ptr<Job>& job) {
  job->arguments.push(lua);
  const int packed = lua_gettop(lua);
  int count = 0;
  if (lua_istable(lua, packed)) {
    get_quietly(lua, packed, "n");
    count = static_cast<int>(std::clamp<lua_Integer>(lua_tointeger(lua, -1), 0, LUAI_MAXSTACK));
    lua_pop(lua, 1);
  }
  luaL_checkstack(lua, count + LUA_MINSTACK, nullptr);
  (job->task.empty() ? job->function : tasks.at(job->task)).push(lua);
  for (int i = 1; i <= count; ++i) lua_rawgeti(lua, packed, i);
  job->thread = thread_for(lua, count);
  lua_pop(lua, 1);
  go_on(lua, job, count);
}

Handle Scheduler::add(lua_State* lua, Job job) {
  if (queue_.size() >= 1 << 20) throw Error("a game is past the limit of 2^20 timers");
  const auto own = std::make_shared<Job>(std::move(job));
  if (own->due > now_) {
    queue_.emplace(own->due, own);
  } else {
    begin(lua, own);
  }
  return {own};
}

void Scheduler::wait(lua_State* lua, std::int64_t ticks) {
  if (lua != waiter_ || lua_isyieldable(lua) == 0) throw Error(waiting_rule);
  wanted_ = ticks;
  lua_yield(lua, 0);
}

void Scheduler::tick(lua_State* lua) {
  ++now_;
  while (!queue_.empty() && queue_.begin()->first <= now_) {
    const std::shared_ptr<Job> job = std::move(queue_.extract(queue_.begin()).mapped());
    if (!job->is_active) {
      if (job->thread != nullptr) release_thread(lua, job->thread);
    } else if (job->thread != nullptr) {
      go_on(lua, job, 0);
    } else {
      begin(lua, job);
    }
  }
}

std::vector<std::shared_ptr<Job>> Scheduler::jobs() const {
  std::vector<std::shared_ptr<Job>> all;
  for (const auto& entry : queue_) {
    if (entry.second->is_active) all.push_back(entry.second);
  }
  return all;
}

void Scheduler::skip_to(std::int64_t time) {
  for (const auto& [due, job] : std::exchange(queue_, {})) {
    if (job->thread != nullptr) {
      queue_.emplace(due + time, job);
    } else if (job->period > 0) {
      queue_.emplace(job->due = turn_after(*job, time), job);
    } else if (due > time) {
      queue_.emplace(due, job);
    }
  }
  now_ = time;
}

}  // namespace rhomb::script
