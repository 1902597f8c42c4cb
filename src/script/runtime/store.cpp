#include "script/runtime/store.hpp"

#include <deque>

#include <utf8cpp/utf8.h>

#include "script/runtime/lua_game.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {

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
    if (lua_istable(lua, -1))
      for_each_pair(lua, -1, [&] {
        const json step = step_at(lua, -2);
        if (step.is_null()) return;
        birth.keys.push_back(step);
        if (lua_istable(lua, -1) || object_at<LuaCanvas>(lua, -1) != nullptr)
          visit(birth.path + "." + step.dump());
      });
    std::sort(birth.keys.begin(), birth.keys.end());
    birth.keys.erase(std::unique(birth.keys.begin(), birth.keys.end()), birth.keys.end());
    lua_pop(lua, 1);
  }
}

void Store::annotate(lua_State* lua, json& packed) const {
  const auto birth = births_.find(lua_topointer(lua, -1));
  if (birth == births_.end()) return;
  packed["born"] = birth->second.path;
  for (const json& key : birth->second.keys) {
    push_unpacked(lua, key);
    if (lua_rawget(lua, -2) == LUA_TNIL) packed["lost"].push_back(key);
    lua_pop(lua, 1);
  }
}

void Store::choose_tables(lua_State* lua, const json& tables, bool is_last) {
  filled_.resize(tables.size());
  std::set<std::string> taken;
  for (std::size_t number = 0; number < tables.size(); ++number) {
    const json& packed = tables[number];
    const bool is_table = packed.contains("pairs");
    std::string path = packed.value("born", "");
    if (!path.empty() && !taken.insert(path).second) path.clear();
    const auto born = born_at_.find(path);
    born != born_at_.end() ? born->second->table.push(lua) : lua_pushnil(lua);
    const LuaCanvas* canvas = object_at<LuaCanvas>(lua, -1);
    if (canvas != nullptr && packed.contains("canvas") &&
        canvas->canvas != LuaGame::of(lua).runtime.hud) {
      push_unpacked_object(lua, packed);
      *canvas->canvas = std::move(*object_at<LuaCanvas>(lua, -1)->canvas);
      lua_pop(lua, 1);
    } else if (!is_table || !lua_istable(lua, -1)) {
      lua_pop(lua, 1);
      if (filled_[number] || (!is_last && (packed.contains("gone") || packed.contains("file"))))
        continue;
      is_table ? lua_newtable(lua) : push_unpacked_object(lua, packed);
      made_.insert(lua_topointer(lua, -1));
      if (!path.empty() && !lua_isnil(lua, -1)) bear(lua, path);
    }
    if (Ref earlier = std::exchange(filled_[number], Ref::pop(lua)))
      replaced_.push_back(std::move(earlier));
  }
}

void Store::restore_metatable(lua_State* lua, const json& packed) {
  const bool is_index = packed.contains("index");
  const std::string name = packed.value(is_index ? "index" : "metatable", "");
  if (name.empty() && !packed.contains("unnamed")) return;
  LuaGame& game = LuaGame::of(lua);
  const int table = lua_gettop(lua);
  const bool has_one = push_metatable(lua, table);
  if (is_index) lua_newtable(lua);
  game.constants.push(lua, name);
  if (!lua_isnil(lua, -1)) {
    if (is_index) lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, table);
  } else if (!has_one && game.runtime.losses.size() < 1000) {
    game.runtime.losses.push_back(
        name.empty() ? game::Loss{"the metatable of " + packed["unnamed"].get<std::string>(),
                                  game::Loss::Cause::code}
                     : game::Loss{"the metatable " + name, game::Loss::Cause::code});
  }
  lua_settop(lua, table);
}

void Store::fill(lua_State* lua, const json& tables, bool is_last) {
  luaL_checkstack(lua, LUA_MINSTACK, nullptr);
  choose_tables(lua, tables, is_last);
  for (std::size_t number = 0; number < tables.size(); ++number, lua_pop(lua, 1)) {
    const json& packed = tables[number];
    filled_[number].push(lua);
    if (packed.contains("data") && object_at<ThingHandle>(lua, -1) != nullptr) {
      push(lua, packed["data"]);
      lua_setiuservalue(lua, -2, 1);
    }
    if (!lua_istable(lua, -1)) continue;
    const auto lost = packed.value("lost", std::set<json>());
    erase_keys(lua, [&](const json& key) {
      return !packed.contains("born") || key.is_null() || lost.contains(key);
    });
    const json& pairs = packed.at("pairs");
    for (std::size_t i = 0; i < pairs.size(); i += 2) {
      push(lua, pairs[i]);
      push(lua, pairs.at(i + 1));
      if (lua_isnil(lua, -2) || lua_isnil(lua, -1)) {
        lua_pop(lua, 2);
      } else {
        raw_set(lua, -3);
      }
    }
    if (is_last) restore_metatable(lua, packed);
  }
}

void Store::push(lua_State* lua, const json& value) const {
  if (!value.contains("table")) return push_unpacked(lua, value);
  filled_.at(value["table"]).push(lua);
}

void push_alone(lua_State* lua, const json& packed) {
  Store store;
  store.fill(lua, packed.at("tables"), true);
  store.push(lua, packed.at("value"));
}

void Store::end_setup() {
  born_at_.clear();
  filled_.clear();
  made_.clear();
  replaced_.clear();
}

}  // namespace rhomb::script
