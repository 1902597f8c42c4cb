// Timers and coroutines.

#include <fmt/core.h>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {
namespace {

/// A function, or the name of a task.
using Work = std::variant<Held<"function">, std::string>;

constexpr auto ticks_in = game::Timers::ticks_in;

Handle schedule(LuaGame& game, lua_State* lua, Work work, Rest rest, std::int64_t delay,
                std::int64_t period = 0) {
  const std::shared_ptr<Job> job = game.scheduler.make_job();
  if (const auto* task = std::get_if<std::string>(&work)) {
    if (!game.scheduler.tasks.contains(*task)) {
      std::vector<std::string> names;
      for (const auto& entry : game.scheduler.tasks) names.push_back(entry.first);
      throw Error(fmt::format("there is no task {}{}", in_quotes(*task), suggestion(*task, names)));
    }
    job->task = *task;
  } else {
    job->function = std::move(std::get<0>(work));
  }
  if (const int count = lua_gettop(lua) - rest.first + 1; count > 0) {
    lua_createtable(lua, count, 1);
    lua_insert(lua, rest.first);
    for (int i = count; i > 0; --i) lua_rawseti(lua, rest.first, i);
    lua_pushinteger(lua, count);
    lua_setfield(lua, -2, "n");
    job->arguments = Ref::pop(lua);
  }
  job->period = period;
  job->due = game.runtime.timers.now() + delay;
  job->is_of_setup = !game.runtime.is_set_up;
  return game.scheduler.add(lua, job);
}

}  // namespace

void bind_time(Catalogue& all) {
  Binder<void> rhomb(all);
  rhomb.field("time", "The seconds that the game has been played, without its pauses.",
              [](LuaGame& game) { return game.time(); });
  rhomb.field(
      "paused",
      "While it is true, time, timers, worlds and `\"tick\"` stand still. Input and the HUD go on.",
      [](LuaGame& game) { return game.paused(); },
      [](LuaGame& game, bool is_paused) { game.set_paused(is_paused); });
  rhomb.field(
      "time_scale",
      "How fast worlds, timers and `\"tick\"` run, from 0 to 16. At 4 there are four ticks of play "
      "for each of the clock. Input, cameras, sound and the HUD keep their pace. Default: 1.",
      [](LuaGame& game) { return game.time_scale(); },
      [](LuaGame& game, double scale) { game.set_time_scale(scale); });
  rhomb.function("after(seconds, work, ...)",
                 "Calls a function, or the task of that name, once after so many seconds of play. "
                 "It gets the other arguments.",
                 [](LuaGame& game, lua_State* lua, double seconds, Work work, Rest rest) {
                   return schedule(game, lua, std::move(work), rest, ticks_in(seconds));
                 });
  rhomb.function("every(seconds, work, ...)",
                 "Calls a function or a task again and again, so many seconds apart. It gets the "
                 "other arguments. While it is in `rhomb.wait`, it misses its turns.",
                 [](LuaGame& game, lua_State* lua, double seconds, Work work, Rest rest) {
                   return schedule(game, lua, std::move(work), rest, ticks_in(seconds),
                                   ticks_in(seconds));
                 });
  rhomb.function("run(work, ...)",
                 "Calls a function or a task at once, as a coroutine that may use `rhomb.wait`. It "
                 "returns when that ends or waits.",
                 [](LuaGame& game, lua_State* lua, Work work, Rest rest) {
                   return schedule(game, lua, std::move(work), rest, 0);
                 });
  rhomb.function("wait(seconds)",
                 "Suspends the handler, timer or task that calls it for so many seconds of play: "
                 "by default, for one tick.",
                 [](LuaGame& game, lua_State* lua, std::optional<double> seconds) {
                   game.scheduler.wait(lua, ticks_in(seconds.value_or(0)));
                 });
  rhomb.function("task(name, work)",
                 "Gives a function a name. Timers that call it by that name go into saves, with "
                 "their arguments.",
                 [](LuaGame& game, const std::string& name, Held<"function"> work) {
                   if (name.empty()) throw Error("a task's name is not empty");
                   game.scheduler.tasks[name] = std::move(work);
                 });
}

}  // namespace rhomb::script
