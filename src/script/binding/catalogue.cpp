#include "script/binding/catalogue.hpp"

#include <algorithm>
#include <exception>

#include <fmt/core.h>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "script/binding/codec.hpp"
#include "script/vm/order.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::script {
namespace {

template <typename T>
const T& pointer_at(lua_State* lua, int index) {
  return *static_cast<const T*>(lua_touserdata(lua, index));
}

void push_pointer(lua_State* lua, const void* pointer) {
  lua_pushlightuserdata(lua, const_cast<void*>(pointer));
}

/// The one place where the engine's exceptions become Lua's errors.
template <typename Work>
int guarded(lua_State* lua, const std::string& title, const Work& work) {
  const Watchdog::Scope scope(Vm::of(lua).watchdog(), Watchdog::Work::service);
  try {
    return work();
  } catch (const BadArgument& error) {
    return raise(lua,
                 fmt::format("bad argument #{} to '{}' ({})", error.number, title, error.what()));
  } catch (const std::bad_alloc&) {
    return raise(lua, title + ": out of memory");
  } catch (const std::exception& error) {
    return raise(lua, fmt::format("{}: {}", title, error.what()));
  }
}

int call_routine(lua_State* lua) {
  const auto& routine = pointer_at<Routine>(lua, lua_upvalueindex(1));
  return guarded(lua, routine.title, [&] { return routine.call(lua); });
}

int set_attribute(lua_State* lua, const Attribute& attribute, int owner, int value) {
  return guarded(lua, attribute.title, [&] {
    if (!attribute.set) throw Error("it can be read, but not set");
    attribute.set(lua, owner, value);
    return 0;
  });
}

/// Replaces the copy on top by a table that reads from it, and that passes on what is written, so
/// `thing.light.radius = 3` is not lost.
void make_proxy(lua_State* lua, const Attribute& attribute) {
  const int copy = lua_gettop(lua);
  const lua_CFunction write = [](lua_State* inner) {
    lua_settop(inner, 3);
    lua_rawset(inner, lua_upvalueindex(1));
    return set_attribute(inner, pointer_at<Attribute>(inner, lua_upvalueindex(3)),
                         lua_upvalueindex(2), lua_upvalueindex(1));
  };
  const lua_CFunction pairs = [](lua_State* inner) {
    lua_copy(inner, lua_upvalueindex(1), 1);
    return ordered_pairs(inner);
  };
  lua_newtable(lua);
  lua_createtable(lua, 0, 4);
  for (const auto& [name, function] : {std::pair("__newindex", write), {"__pairs", pairs}}) {
    lua_pushvalue(lua, copy);
    lua_pushvalue(lua, 1);
    push_pointer(lua, &attribute);
    lua_pushcclosure(lua, function, 3);
    lua_setfield(lua, -2, name);
  }
  for (const char* name : {"__index", "__metatable"}) {
    lua_pushvalue(lua, copy);
    lua_setfield(lua, -2, name);
  }
  lua_setmetatable(lua, -2);
}

int refuse_field(lua_State* lua, bool is_set) {
  const auto& kind = pointer_at<Kind>(lua, lua_upvalueindex(2));
  std::vector<std::string> names;
  for (const Attribute& attribute : kind.attributes) names.push_back(attribute.name);
  for (const Routine& routine : kind.routines) names.push_back(routine.name);
  const std::string_view name = string_at(lua, 2);
  if (std::ranges::count(names, name) > 0)
    return raise(
        lua, fmt::format("{} is a function of {}, and cannot be set", in_quotes(name), kind.name));
  std::string hint = suggestion(name, names);
  if (hint.empty() && !kind.advice.empty() && (is_set || !kind.is_plain)) hint = "; " + kind.advice;
  return raise(lua, fmt::format("{} has no field {}{}", kind.name,
                                name.empty() ? describe(lua, 2) : in_quotes(name), hint));
}

// These two have the members by name, and the kind, as upvalues.

int get_member(lua_State* lua) {
  lua_settop(lua, 2);
  lua_pushvalue(lua, 2);
  const int type = lua_rawget(lua, lua_upvalueindex(1));
  if (type == LUA_TNIL && !lua_istable(lua, 1)) return refuse_field(lua, false);
  if (type != LUA_TLIGHTUSERDATA) return 1;
  const auto& attribute = pointer_at<Attribute>(lua, -1);
  return guarded(lua, attribute.title, [&] {
    attribute.get(lua);
    if (attribute.is_table && lua_istable(lua, -1)) make_proxy(lua, attribute);
    return 1;
  });
}

int set_member(lua_State* lua) {
  lua_settop(lua, 3);
  lua_pushvalue(lua, 2);
  if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TLIGHTUSERDATA) return refuse_field(lua, true);
  return set_attribute(lua, pointer_at<Attribute>(lua, -1), 1, 3);
}

/// Pushes its members, and then its metatable.
void push_kind(lua_State* lua, const Kind& kind) {
  lua_newtable(lua);
  const int members = lua_gettop(lua);
  lua_newtable(lua);
  for (const Attribute& attribute : kind.attributes) {
    push_pointer(lua, &attribute);
    lua_setfield(lua, members, attribute.name.c_str());
  }
  for (const Routine& routine : kind.routines) {
    push_pointer(lua, &routine);
    lua_pushcclosure(lua, call_routine, 1);
    lua_setfield(lua, routine.name.starts_with("__") ? -2 : members, routine.name.c_str());
  }
  for (const auto& [name, function] :
       {std::pair("__index", &get_member), {"__newindex", &set_member}}) {
    lua_pushvalue(lua, members);
    push_pointer(lua, &kind);
    lua_pushcclosure(lua, function, 2);
    lua_setfield(lua, -2, name);
  }
  for (const char* name : {"__name", "__metatable"}) {
    push_string(lua, kind.name);
    lua_setfield(lua, -2, name);
  }
  if (kind.key == nullptr || kind.is_plain) return;
  lua_pushcfunction(lua, [](lua_State* inner) {
    header_at(inner, 1)->destroy(header_at(inner, 1));
    return 0;
  });
  lua_setfield(lua, -2, "__gc");
}

}  // namespace

std::string Kind::variable() const {
  std::string own = name;
  own[0] = static_cast<char>(own[0] | 0x20);
  return own;
}

const Attribute* Kind::find(std::string_view attribute) const {
  const auto found = std::ranges::find(attributes, attribute, &Attribute::name);
  return found != attributes.end() ? &*found : nullptr;
}

void Catalogue::install(lua_State* lua) const {
  for (const Kind& own : kinds) {
    push_kind(lua, own);
    if (own.key != nullptr) {
      lua_rawsetp(lua, LUA_REGISTRYINDEX, own.key);
    } else {
      lua_newtable(lua);
      for (const Routine& routine : own.routines) {
        lua_getfield(lua, -3, routine.name.c_str());
        lua_setfield(lua, -2, routine.name.c_str());
      }
      lua_insert(lua, -2);
      lua_setmetatable(lua, -2);
      lua_setglobal(lua, own.name.c_str());
    }
    lua_pop(lua, 1);
  }
}

const Kind& Catalogue::kind(std::string_view name) const {
  return *std::ranges::find(kinds, name, &Kind::name);
}

std::string Catalogue::alias(const Entry& entry) {
  if (std::ranges::count(aliases, entry.name, &Entry::name) == 0) aliases.push_back(entry);
  return entry.name;
}

}  // namespace rhomb::script
