// A script's part of a save. The names here are the format.

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/fingerprint.hpp"
#include "script/runtime/lua_game.hpp"
#include "script/runtime/state_hash.hpp"
#include "script/vm/order.hpp"
#include "script/vm/trace.hpp"

namespace rhomb::script {

namespace {

json owner_of(const std::string& world, ThingId id) {
  return {{"world", world}, {"thing", {id.slot, id.generation}}};
}

/// Of the table on top of the stack.
void add_defaults(lua_State* lua, int defaults, bool overwrites) {
  const int table = lua_gettop(lua);
  if (!lua_istable(lua, defaults)) return;
  for_each_pair(lua, defaults, [&] {
    lua_pushvalue(lua, -2);
    if (lua_rawget(lua, table) == LUA_TNIL || overwrites) {
      lua_pushvalue(lua, -3);
      lua_pushvalue(lua, -3);
      raw_set(lua, table);
    }
    lua_pop(lua, 1);
  });
}

}  // namespace

void LuaGame::for_each_root(const std::function<void(const game::StageImpl*, ThingId)>& visit) {
  luaL_checkstack(lua_, 2 * LUA_MINSTACK, nullptr);
  state_.push(lua_);
  visit(nullptr, {});
  lua_pop(lua_, 1);
  for (const std::shared_ptr<game::StageImpl>& stage : runtime.stages) {
    LuaWorld& world = world_of(stage);
    for (const ThingId id : world.known_things()) {
      world.push(lua_, id);
      if (lua_getiuservalue(lua_, -1, 1) == LUA_TTABLE) visit(stage.get(), id);
      lua_pop(lua_, 2);
    }
  }
}

json LuaGame::pack_script(Packer::Rule rule) {
  const bool is_for_hash = rule == Packer::Rule::version_1;
  Packer packer(lua_, rule);
  json script{{"random", vm.random.state()}, {"data", json::array()}, {"timers", json::array()}};
  json& data = script["data"];
  for_each_root([&](const game::StageImpl* stage, ThingId id) {
    const json table = packer.pack(-1, stage != nullptr ? "thing.data" : "state");
    if (stage == nullptr) return;
    if (is_for_hash) return data.push_back({owner_of(stage->name(), id), table});
    // For each world: its name, and then the slot, the generation and the table of each thing.
    if (data.empty() || data.back()[0] != stage->name())
      data.push_back(json::array({stage->name()}));
    for (const json& number : {json(id.slot), json(id.generation), table["table"]})
      data.back().push_back(number);
  });
  for (const std::shared_ptr<game::Timer>& timer : runtime.timers.all()) {
    if (timer->task.empty() || timer->is_of_setup) continue;
    dynamic_cast<Job&>(*timer).arguments.push(lua_);
    script["timers"].push_back({{"task", timer->task},
                                {"arguments", packer.pack(-1, "the arguments of " + timer->task)},
                                {"due", std::max(timer->due, runtime.timers.now() + 1)},
                                {"period", timer->period}});
    lua_pop(lua_, 1);
  }
  script["tables"] = packer.finish([&](json& table) {
    if (!is_for_hash) store_.annotate(lua_, table);
  });
  if (is_for_hash) return script;
  script["tweens"] = tweens.save(lua_, packer);
  script["travellers"] = travellers_.save();
  return script;
}

std::set<std::string> LuaGame::unsaved_code() {
  std::set<std::string> all;
  const auto note = [&](const Job& job, const char* kind) {
    if (!job.is_of_play || !job.is_active || !job.task.empty() || all.size() >= 100) return;
    lua_Debug place{};
    if (job.function) {
      job.function.push(lua_);
      lua_getinfo(lua_, ">S", &place);
      all.insert(place.linedefined < 0
                     ? fmt::format("a {} that is a built-in function", kind)
                     : fmt::format("the {} at {}:{}", kind, place.short_src, place.linedefined));
    } else if (job.thread != nullptr && find_place(job.thread, place)) {
      all.insert(
          fmt::format("the handler that waits at {}:{}", place.short_src, place.currentline));
    }
  };
  for (const auto& timer : runtime.timers.all()) note(dynamic_cast<Job&>(*timer), "timer");
  for (const auto& listener : listeners.all()) note(*listener->job, "handler");
  for (const auto& entry : worlds_) {
    for (const auto* listener : entry.second->all_listeners()) note(*listener->job, "handler");
  }
  return all;
}

void LuaGame::pack(json& save, bool is_strict) {
  json script = pack_script(is_strict ? Packer::Rule::strict : Packer::Rule::lenient);
  for (const auto& entry : script.items()) save[entry.key()] = std::move(entry.value());
  save["unsaved"] = unsaved_code();
}

std::optional<std::uint64_t> LuaGame::lasting_hash() {
  json script = pack_script(Packer::Rule::version_1);
  script["time"] = runtime.timers.now();
  script["paused"] = runtime.is_paused;
  std::uint64_t hash = fingerprint_of(saves::text_of(script));
  for (const auto& stage : runtime.stages) hash = scramble(hash) ^ stage->hash();
  return hash;
}

std::uint64_t LuaGame::quick_hash(std::int64_t& work) {
  StateHash hash(lua_);
  for_each_root([&](const game::StageImpl*, ThingId) { hash.add(-1); });
  return hash.finish(work) ^ Random(vm.random).bits();
}

void LuaGame::save_from(lua_State* lua, const std::string& slot, json summary) {
  // Lua raises an error, such as for memory, on the coroutine that it is given.
  const auto outer = switch_to(lua, lua_);
  runtime.save_to(slot, std::move(summary));
}

void LuaGame::restart_with(lua_State* lua, int state) {
  runtime.restart(lua_istable(lua, state) ? pack_alone(lua, state, "state", Packer::Rule::strict)
                                          : json());
  json& next = runtime.successor->save;
  if (!next.is_null()) next["tables"][0]["born"] = "state";
}

void LuaGame::push_state(lua_State* lua, int defaults) {
  const bool is_restored = !runtime.is_set_up && !runtime.opening.save.is_null();
  state_.push(lua);
  add_defaults(lua, defaults, is_restored);
  if (runtime.is_set_up) return;
  state_.push(lua);
  store_.survey(lua, "state");
  // The script needs it now, to choose its map. Things have to wait until there is one.
  if (is_restored)
    saves::reading("the save", [&] { store_.fill(lua, runtime.opening.save.at("tables"), false); });
}

void LuaGame::push_settings(lua_State* lua, int defaults) {
  // One that cannot be stored is refused before it is among them.
  if (lua_istable(lua, defaults)) pack_alone(lua, defaults, "settings", Packer::Rule::plain);
  if (!settings_) {
    const json& stored = runtime.host.settings();
    lua_newtable(lua);
    if (stored.is_object()) saves::reading("the settings", [&] { push_alone(lua, stored); });
    settings_ = Ref(lua, lua_istable(lua, -1) ? -1 : -2);
  }
  settings_.push(lua);
  // Defaults alone are no change, and are not stored.
  const auto packed = [&] { return pack_alone(lua, -1, "settings", Packer::Rule::plain); };
  const bool is_unchanged = last_settings_.is_null() || last_settings_ == packed();
  add_defaults(lua, defaults, false);
  if (is_unchanged) last_settings_ = packed();
}

json LuaGame::pack_settings() {
  if (!settings_) return {};
  luaL_checkstack(lua_, 2 * LUA_MINSTACK, nullptr);
  settings_.push(lua_);
  json now = pack_alone(lua_, -1, "settings", Packer::Rule::plain);
  lua_pop(lua_, 1);
  return now == last_settings_ ? json() : last_settings_ = std::move(now);
}

void LuaGame::unpack_timers(const json& save) {
  for (const json& timer : save.at("timers")) {
    const std::string task = timer.at("task");
    if (!scheduler.tasks.contains(task)) {
      runtime.losses.push_back(
          {fmt::format("a timer: the top of main.lua has no task {}", in_quotes(task))});
      continue;
    }
    const std::shared_ptr<Job> job = scheduler.make_job();
    job->task = task;
    store_.push(lua_, timer.at("arguments"));
    job->arguments = Ref::pop(lua_);
    runtime.timers.restore(job, timer.at("due"), timer.at("period"));
  }
}

void LuaGame::unpack(const json& save) {
  travellers_.arrive();
  for_each_root([&](const game::StageImpl* stage, ThingId id) {
    lua_pushvalue(lua_, -1);
    if (stage == nullptr) return store_.survey(lua_, "state");
    const std::optional<ThingHandle::Origin>& origin = worlds_.at(stage)->handle_of(id)->origin;
    store_.survey(lua_, saves::text_of(origin ? owner_of(origin->world, origin->id)
                                              : owner_of(stage->name(), id)));
  });
  constants.survey(lua_);
  if (!save.is_null()) {
    store_.fill(lua_, save.at("tables"), true);
    const auto give = [&](const json& owner, const json& table) {
      store_.push(lua_, owner);
      store_.push(lua_, table);
      const bool fits = object_at<ThingHandle>(lua_, -2) != nullptr && lua_istable(lua_, -1);
      if (fits) lua_setiuservalue(lua_, -2, 1);
      lua_pop(lua_, fits ? 1 : 2);
    };
    for (const json& own : save.at("data")) {
      if (own.at(0).is_object()) give(own[0], own.at(1));  // Version 1 has a pair for each.
      for (std::size_t i = 1; own[0].is_string() && i < own.size(); i += 3)
        give({{"world", own[0]}, {"thing", {own[i], own.at(i + 1)}}}, {{"table", own.at(i + 2)}});
    }
    unpack_timers(save);
    if (save.contains("tweens")) tweens.restore(lua_, store_, save["tweens"]);
    vm.random.state() = save.at("random");
    for (const json& what : save.value("unsaved", json::array()))
      runtime.losses.push_back({what, game::Loss::Cause::code});
  }
  store_.end_setup();
}

}  // namespace rhomb::script
