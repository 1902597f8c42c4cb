// What a game's save holds, and how a new run takes it up. The names here are the format.

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "formats/fingerprint.hpp"
#include "formats/saves/merge.hpp"
#include "script/runtime/game.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {

using nlohmann::json;

namespace {

std::string text_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string path_of(const json& owner) {
  return owner.is_null() ? "state" : text_of(owner);
}

/// Passes on what a damaged save makes `work` throw as an `Error`.
void reading_save(const std::function<void()>& work) {
  try {
    work();
  } catch (const json::exception& error) {
    throw Error(fmt::format("the save is damaged: {}", error.what()));
  } catch (const std::out_of_range&) {
    throw Error("the save is damaged: it refers to something that it does not hold");
  }
}

}  // namespace

Opening Opening::of(json save, Cause cause) {
  std::uint64_t seed = 0;
  reading_save([&] { seed = save.at("seed"); });
  return {cause, std::move(save), seed};
}

void Game::for_each_root(lua_State* lua, const std::function<void(const json& owner)>& visit) {
  state_.push(lua);
  visit(nullptr);
  lua_pop(lua, 1);
  for (const std::shared_ptr<LuaWorld>& realm : realms) {
    for (const ThingId id : realm->known_things()) {
      realm->push(lua, id);
      if (lua_getiuservalue(lua, -1, 1) == LUA_TTABLE)
        visit({{"world", realm->stage().name}, {"thing", {id.slot, id.generation}}});
      lua_pop(lua, 2);
    }
  }
}

json Game::pack_script(lua_State* lua, bool is_strict, bool is_annotated) {
  const int top = lua_gettop(lua);
  Packer packer(lua, is_strict);
  json script{{"time", scheduler.now()},
              {"random", vm.random.state()},
              {"paused", is_paused},
              {"data", json::array()},
              {"timers", json::array()}};
  for_each_root(lua, [&](const json& owner) {
    const json table = packer.pack(-1, owner.is_null() ? "state" : "thing.data");
    if (!owner.is_null()) script["data"].push_back({owner, table});
  });
  for (const std::shared_ptr<Job>& job : scheduler.jobs()) {
    if (job->task.empty() || job->is_of_setup) continue;
    job->arguments.push(lua);
    script["timers"].push_back({{"task", job->task},
                                {"arguments", packer.pack(-1, "the arguments of " + job->task)},
                                {"due", std::max(job->due, scheduler.now() + 1)},
                                {"period", job->period}});
    lua_pop(lua, 1);
  }
  script["tables"] = packer.finish([&](json& table) {
    if (is_annotated) store_.annotate(lua, table);
  });
  lua_settop(lua, top);
  return script;
}

json Game::pack(lua_State* lua, bool is_strict) {
  json save = pack_script(lua, is_strict, true);
  save["seed"] = opening_.seed;
  json& worlds = save["worlds"] = json::array();
  for (const std::shared_ptr<LuaWorld>& realm : realms)
    worlds.emplace_back(realm->stage().save())["paused"] = realm->is_paused;
  return save;
}

json Game::save(bool is_strict) {
  json save;
  vm.within([&] { save = pack(vm.state(), is_strict); });
  return save;
}

void Game::save_to(lua_State* lua, const std::string& slot) {
  venue.shelf.write(slot, pack(lua, true));
  slots_written_.insert(slot);
}

std::uint64_t Game::hash() {
  std::uint64_t hash = 0;
  vm.within([&] { hash = fingerprint_of(text_of(pack_script(vm.state(), false, false))); });
  for (const std::shared_ptr<LuaWorld>& realm : realms)
    hash = scramble(hash) ^ realm->stage().simulation.hash();
  return hash;
}

void Game::restart(lua_State* lua, int state) {
  Opening next{.seed = scramble(opening_.seed + 1)};
  if (lua_istable(lua, state)) {
    Packer packer(lua, true);
    packer.pack(state, "state");
    next.save["tables"] = packer.finish();
    next.save["tables"][0]["born"] = path_of(nullptr);
  }
  successor = std::move(next);
}

void Game::push_state(lua_State* lua, int defaults) {
  const bool is_restored = !is_set_up_ && !opening_.save.is_null();
  state_.push(lua);
  const int state = lua_gettop(lua);
  if (lua_istable(lua, defaults)) {
    for_each_pair(lua, defaults, [&] {
      lua_pushvalue(lua, -2);
      if (lua_rawget(lua, state) == LUA_TNIL || is_restored) {
        lua_pushvalue(lua, -3);
        lua_pushvalue(lua, -3);
        lua_rawset(lua, state);
      }
      lua_pop(lua, 1);
    });
  }
  if (is_set_up_) return;
  state_.push(lua);
  store_.survey(lua, path_of(nullptr));
  // The script needs it now, to choose its map. Things have to wait until there is one.
  if (is_restored) reading_save([&] { store_.fill(lua, opening_.save.at("tables"), {}); });
}

void Game::restore_worlds() {
  const auto winner =
      opening_.cause == Opening::Cause::load ? saves::Winner::player : saves::Winner::author;
  reading_save([&] {
    if (opening_.cause == Opening::Cause::fresh) return;
    for (const json& world : opening_.save.at("worlds")) {
      const std::string name = world.at("name");
      const auto realm =
          std::ranges::find(realms, name, [](const auto& own) { return own->stage().name; });
      if (realm != realms.end()) {
        (*realm)->restore(world, winner);
        (*realm)->is_paused = world.at("paused");
      } else if (opening_.cause == Opening::Cause::load) {
        venue.warn(fmt::format("the save has the world {}, which the top of main.lua did not open",
                               in_quotes(name)));
      }
    }
  });
  for (const std::shared_ptr<LuaWorld>& realm : realms) realm->stage().begin();
}

void Game::restore_script(lua_State* lua) {
  for_each_root(lua, [&](const json& owner) {
    lua_pushvalue(lua, -1);
    store_.survey(lua, path_of(owner));
  });
  const json save = std::exchange(opening_.save, {});
  reading_save([&] {
    if (opening_.cause == Opening::Cause::fresh) return;
    store_.fill(lua, save.at("tables"), realms);
    for (const json& entry : save.at("data")) {
      store_.push(lua, entry.at(0), realms);
      store_.push(lua, entry.at(1), realms);
      const bool fits = object_at<ThingHandle>(lua, -2) != nullptr && lua_istable(lua, -1);
      if (fits) lua_setiuservalue(lua, -2, 1);
      lua_pop(lua, fits ? 1 : 2);
    }
    const auto ticks = [](const json& value) {
      return std::clamp<std::int64_t>(value, 0, std::int64_t{1} << 48);
    };
    scheduler.skip_to(ticks(save.at("time")));
    for (const json& timer : save.at("timers")) {
      const std::string task = timer.at("task");
      if (!scheduler.tasks.contains(task)) {
        venue.warn(
            fmt::format("a timer is dropped: the top of main.lua has no task {}", in_quotes(task)));
        continue;
      }
      store_.push(lua, timer.at("arguments"), realms);
      Job job;
      job.task = task;
      job.arguments = Ref::pop(lua);
      job.period = ticks(timer.at("period"));
      job.due = std::max(ticks(timer.at("due")), scheduler.now() + 1);
      scheduler.add(lua, std::move(job));
    }
    vm.random.state() = save.at("random");
    is_paused = save.at("paused");
  });
  store_.end_setup();
}

}  // namespace rhomb::script
