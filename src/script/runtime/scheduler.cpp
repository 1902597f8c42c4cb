#include "script/runtime/scheduler.hpp"

#include <algorithm>

#include "script/vm/coroutines.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::script {
namespace {

constexpr const char* waiting_rule =
    "only a handler, a timer or a function given to rhomb.run can wait; not the top of a file, the "
    "\"hud\" handler or a coroutine of your own";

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

std::shared_ptr<Job> Scheduler::make_job() {
  auto job = std::make_shared<Job>();
  job->scheduler = this;
  job->is_of_play = is_in_play;
  return job;
}

void Scheduler::call(lua_State* lua, int arguments, bool may_wait) {
  lua_State* thread = thread_for(lua, arguments);
  const std::int64_t ticks = resume(lua, thread, arguments, may_wait);
  if (ticks == 0) return;
  const std::shared_ptr<Job> job = make_job();
  job->thread = thread;
  timers_->resume_after(job, ticks);
}

std::int64_t Job::fire() {
  lua_State* lua = scheduler->caller_;
  int count = 0;
  if (thread == nullptr) {
    arguments.push(lua);
    const int packed = lua_gettop(lua);
    if (lua_istable(lua, packed)) {
      get_quietly(lua, packed, "n");
      count = static_cast<int>(std::clamp<lua_Integer>(lua_tointeger(lua, -1), 0, LUAI_MAXSTACK));
      lua_pop(lua, 1);
    }
    luaL_checkstack(lua, count + LUA_MINSTACK, nullptr);
    (task.empty() ? function : scheduler->tasks.at(task)).push(lua);
    for (int i = 1; i <= count; ++i) lua_rawgeti(lua, packed, i);
    thread = scheduler->thread_for(lua, count);
    lua_pop(lua, 1);
  }
  const std::int64_t ticks = scheduler->resume(lua, thread, count, true);
  if (ticks == 0) thread = nullptr;
  return ticks;
}

void Job::drop() {
  if (thread != nullptr) release_thread(scheduler->caller_, thread);
}

Handle Scheduler::add(lua_State* lua, const std::shared_ptr<Job>& job) {
  const auto outer = switch_to(lua, caller_);
  timers_->add(job);
  return {job};
}

void Scheduler::wait(lua_State* lua, std::int64_t ticks) {
  if (lua != waiter_ || lua_isyieldable(lua) == 0) throw Error(waiting_rule);
  wanted_ = ticks;
  lua_yield(lua, 0);
}

}  // namespace rhomb::script
