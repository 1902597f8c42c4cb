#include "script/runtime/store.hpp"

#include <deque>

#include <utf8cpp/utf8.h>

#include "script/vm/order.hpp"

namespace rhomb::script {

using nlohmann::json;

namespace {

/// Null unless it can be a step of a path.
json step_at(lua_State* lua, int index) {
  if (lua_isinteger(lua, index) != 0) return lua_tointeger(lua, index);
  const bool is_text = lua_type(lua, index) == LUA_TSTRING && utf8::is_valid(string_at(lua, index));
  return is_text ? json(string_at(lua, index)) : json();
}

/// Of the table on top of the stack.
template <typename Choose>
void erase_keys(lua_State* lua, const Choose& choose) {
  for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
    lua_copy(lua, -2, -1);
    const bool is_chosen = choose(step_at(lua, -1));
    lua_pushnil(lua);
    if (is_chosen) {
      lua_rawset(lua, -4);
    } else {
      lua_pop(lua, 2);
    }
  }
}

}  // namespace

Store::Birth& Store::bear(lua_State* lua, const std::string& path) {
  const auto [entry, is_new] =
      births_.try_emplace(lua_topointer(lua, -1), Birth{Ref(lua, -1), path});
  if (is_new) born_at_[path] = &entry->second;
  return entry->second;
}

void Store::survey(lua_State* lua, const std::string& path) {
  constexpr std::size_t longest_path = 400;
  std::set<const Birth*> seen;
  std::deque<Birth*> queue;
  const auto visit = [&](const std::string& own) {
    const void* table = lua_topointer(lua, -1);
    if (own.size() > longest_path || (made_.contains(table) && !births_.contains(table))) return;
    if (Birth& birth = bear(lua, own); seen.insert(&birth).second) queue.push_back(&birth);
  };
  visit(path);
  lua_pop(lua, 1);
  for (; !queue.empty(); queue.pop_front()) {
    Birth& birth = *queue.front();
    birth.table.push(lua);
    for_each_pair(lua, -1, [&] {
      const json step = step_at(lua, -2);
      if (step.is_null()) return;
      birth.keys.insert(step);
      if (lua_istable(lua, -1)) visit(birth.path + "." + step.dump());
    });
    lua_pop(lua, 1);
  }
}

void Store::annotate(lua_State* lua, json& packed) const {
  const auto birth = births_.find(lua_topointer(lua, -1));
  if (birth == births_.end()) return;
  packed["born"] = birth->second.path;
  for (const json& key : birth->second.keys) {
    push_unpacked(lua, key, {});
    if (lua_rawget(lua, -2) == LUA_TNIL) packed["lost"].push_back(key);
    lua_pop(lua, 1);
  }
}

void Store::choose_tables(lua_State* lua, const json& tables) {
  filled_.resize(tables.size());
  std::set<std::string> taken;
  for (std::size_t number = 0; number < tables.size(); ++number) {
    std::string path = tables[number].value("born", "");
    if (!taken.insert(path).second) path.clear();
    if (const auto born = born_at_.find(path); born != born_at_.end()) {
      born->second->table.push(lua);
    } else if (filled_[number]) {
      continue;
    } else {
      lua_newtable(lua);
      made_.emplace(lua_topointer(lua, -1), Ref(lua, -1));
      if (!path.empty()) bear(lua, path);
    }
    filled_[number] = Ref::pop(lua);
  }
}

void Store::fill(lua_State* lua, const json& tables, const LuaWorlds& realms) {
  choose_tables(lua, tables);
  for (std::size_t number = 0; number < tables.size(); ++number) {
    const json& packed = tables[number];
    const auto lost = packed.value("lost", std::set<json>());
    filled_[number].push(lua);
    erase_keys(lua, [&](const json& key) {
      return !packed.contains("born") || key.is_null() || lost.contains(key);
    });
    const json& pairs = packed.at("pairs");
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
      push(lua, pairs[i], realms);
      push(lua, pairs.at(i + 1), realms);
      if (lua_isnil(lua, -2) || lua_isnil(lua, -1)) {
        lua_pop(lua, 2);
      } else {
        lua_rawset(lua, -3);
      }
    }
    lua_pop(lua, 1);
  }
}

void Store::push(lua_State* lua, const json& value, const LuaWorlds& realms) const {
  if (!value.contains("table")) return push_unpacked(lua, value, realms);
  filled_.at(value["table"]).push(lua);
}

void Store::end_setup() {
  born_at_.clear();
  filled_.clear();
  made_.clear();
}

}  // namespace rhomb::script
