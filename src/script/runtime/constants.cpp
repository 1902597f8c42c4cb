#include "script/runtime/constants.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <vector>

#include <fmt/core.h>

#include "script/vm/order.hpp"

namespace rhomb::script {
namespace {

/// Lists of more are data.
constexpr lua_Integer longest_list = 256;
constexpr int deepest = 4;

struct Variable {
  Ref value;
  std::string name;
  int depth;
};

bool leads_on(lua_State* lua) {
  return lua_istable(lua, -1) || (lua_isfunction(lua, -1) && lua_iscfunction(lua, -1) == 0);
}

/// Of the function on top of the stack.
void add_upvalues(lua_State* lua, std::deque<Variable>& queue) {
  lua_Debug source{};
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">S", &source);
  for (int i = 1; const char* name = lua_getupvalue(lua, -1, i); ++i, lua_pop(lua, 1)) {
    if (leads_on(lua))
      queue.push_back({Ref(lua, -1), fmt::format("{}:{}", source.short_src, name), 0});
  }
}

/// Of the table on top of the stack. True if it may be a class.
bool add_fields(lua_State* lua, const Variable& variable, std::deque<Variable>& queue) {
  bool is_class = false;
  std::map<std::string, Ref> fields;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    const std::string_view key = string_at(lua, -2);
    is_class |= key.starts_with("__") || lua_isfunction(lua, -1);
    const lua_Integer number = lua_isinteger(lua, -2) != 0 ? lua_tointeger(lua, -2) : -1;
    if (leads_on(lua) && (variable.depth < deepest || lua_isfunction(lua, -1)) &&
        (!key.empty() || (number >= 0 && number <= longest_list)))
      fields[key.empty() ? fmt::format("[{}]", number) : fmt::format(".{}", key)] = Ref(lua, -1);
  }
  if (push_metatable(lua, -1)) fields["^"] = Ref::pop(lua);
  for (auto& [step, value] : fields)
    queue.push_back({std::move(value), variable.name + step, variable.depth + 1});
  return is_class;
}

}  // namespace

void Constants::survey(lua_State* lua) {
  std::deque<Variable> queue;
  lua_pushglobaltable(lua);
  queue.push_back({Ref::pop(lua), "_G", 0});
  lua_getfield(lua, LUA_REGISTRYINDEX, "modules");
  queue.push_back({Ref::pop(lua), "modules", 0});
  // Handlers, timers and tasks.
  const auto held = static_cast<lua_Integer>(lua_rawlen(lua, LUA_REGISTRYINDEX));
  for (lua_Integer i = 1; i <= held; ++i, lua_pop(lua, 1)) {
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, i) == LUA_TFUNCTION)
      queue.push_back({Ref(lua, -1), "", 0});
  }
  std::set<const void*> seen;
  for (; !queue.empty(); queue.pop_front(), lua_pop(lua, 1)) {
    const Variable& variable = queue.front();
    variable.value.push(lua);
    const void* own = lua_topointer(lua, -1);
    const bool is_new = seen.insert(own).second;
    if (is_new && lua_isfunction(lua, -1)) add_upvalues(lua, queue);
    if (!lua_istable(lua, -1) ||
        !(is_new ? add_fields(lua, variable, queue) : names_.contains(own)))
      continue;
    // Variables in several functions may have one name.
    std::string name = variable.name;
    for (int turn = 2; is_new && tables_.contains(name); ++turn)
      name = fmt::format("{} {}", variable.name, turn);
    tables_.try_emplace(name, lua, -1);
    names_.try_emplace(own, name);
  }
}

std::string Constants::name_of(lua_State* lua, int index) const {
  const auto found = names_.find(lua_topointer(lua, index));
  return found != names_.end() ? found->second : "";
}

void Constants::push(lua_State* lua, const std::string& name) const {
  const auto found = tables_.find(name);
  found != tables_.end() ? found->second.push(lua) : lua_pushnil(lua);
}

}  // namespace rhomb::script
