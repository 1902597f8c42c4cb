#include "script/vm/library.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include <fmt/core.h>

#include "script/vm/coroutines.hpp"
#include "script/vm/modules.hpp"
#include "script/vm/object.hpp"
#include "script/vm/order.hpp"
#include "script/vm/vm.hpp"

namespace rhomb::script {
namespace {

// Each function here has two upvalues: the outlets, and the function that it replaces.

const Outlets& outlets_of(lua_State* lua) {
  return *static_cast<const Outlets*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

int count_results(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
  return lua_gettop(lua);
}

int call_original(lua_State* lua) {
  lua_pushvalue(lua, lua_upvalueindex(2));
  lua_insert(lua, 1);
  lua_callk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, count_results);
  return lua_gettop(lua);
}

/// Numbers values in the order in which they are first asked about.
lua_Integer turn_of(lua_State* lua, int index) {
  const int top = lua_gettop(lua);
  lua_getfield(lua, LUA_REGISTRYINDEX, "turns");
  lua_pushvalue(lua, index);
  if (lua_rawget(lua, top + 1) == LUA_TNIL) {
    lua_rawgeti(lua, top + 1, 0);  // The count.
    lua_pushinteger(lua, lua_tointeger(lua, -1) + 1);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, top + 1, 0);
    lua_pushvalue(lua, index);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, top + 1);
  }
  const lua_Integer turn = lua_tointeger(lua, -1);
  lua_settop(lua, top);
  return turn;
}

/// With a turn in place of an address, which would differ in each run.
void push_text(lua_State* lua, int index) {
  if (lua_type(lua, index) > LUA_TSTRING) {
    if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
      const ObjectHeader* header = header_at(lua, index);
      const char* kind = header != nullptr ? *header->name : luaL_typename(lua, index);
      return push_string(lua, fmt::format("{}: 0x{:08x}", kind, turn_of(lua, index)));
    }
    lua_pop(lua, 1);
  }
  luaL_tolstring(lua, index, nullptr);
}

int safe_tostring(lua_State* lua) {
  luaL_checkany(lua, 1);
  push_text(lua, 1);
  return 1;
}

int safe_print(lua_State* lua) {
  std::string line;
  for (int index = 1; index <= lua_gettop(lua); ++index) {
    push_text(lua, index);
    line.append(index > 1 ? "\t" : "").append(string_at(lua, -1));
    lua_pop(lua, 1);
  }
  outlets_of(lua).print(line);
  return 0;
}

int safe_format(lua_State* lua) {
  const std::string_view format = string_at(lua, 1);
  int argument = 1;
  for (std::size_t at = 0; (at = format.find('%', at)) != std::string_view::npos; ++at) {
    at = format.find_first_not_of("-+ #0123456789.", at + 1);
    if (at == std::string_view::npos) break;
    if (format[at] == 'p') return raise(lua, "string.format: %p would differ in a replay");
    if (format[at] == '%' || ++argument > lua_gettop(lua) || format[at] != 's') continue;
    push_text(lua, argument);
    lua_replace(lua, argument);
  }
  // Called in this frame, its errors name the script's line.
  return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

int safe_getmetatable(lua_State* lua) {
  luaL_checkany(lua, 1);
  if (push_metatable(lua, 1)) return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
  lua_pushnil(lua);
  return 1;
}

int safe_rawset(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  luaL_checkany(lua, 2);
  luaL_checkany(lua, 3);
  lua_settop(lua, 3);
  raw_set(lua, 1);
  return 1;
}

int safe_setmetatable(lua_State* lua) {
  if (lua_istable(lua, 2)) {
    lua_pushliteral(lua, "__gc");
    if (lua_rawget(lua, 2) != LUA_TNIL)
      return raise(lua, "setmetatable: __gc would run at other moments in a replay");
    lua_pop(lua, 1);
  }
  return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

/// Lua runs no hook in a handler of an error that came from one.
int safe_xpcall(lua_State* lua) {
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_pushvalue(lua, 2);
  const lua_CFunction unless_stopped = [](lua_State* inner) {
    if (Vm::of(inner).has_failed()) return 1;
    lua_pushvalue(inner, lua_upvalueindex(1));
    lua_insert(inner, 1);
    lua_call(inner, 1, 1);
    return 1;
  };
  lua_pushcclosure(lua, unless_stopped, 1);
  lua_replace(lua, 2);
  return call_original(lua);
}

int safe_load(lua_State* lua) {
  lua_settop(lua, std::max(lua_gettop(lua), 3));
  lua_pushliteral(lua, "t");
  lua_replace(lua, 3);
  return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

int safe_require(lua_State* lua) {
  const std::string name = luaL_checkstring(lua, 1);
  const std::string file = file_of_module(name);
  lua_settop(lua, 1);
  lua_getfield(lua, LUA_REGISTRYINDEX, "modules");
  if (lua_getfield(lua, 2, file.c_str()) != LUA_TNIL) {
    if (lua_rawequal(lua, 2, 3) == 0) return 1;
    return raise(lua, fmt::format("require: {} is still being run: it requires itself", file));
  }
  try {
    const ModuleSource found = find_module(name, outlets_of(lua).read);
    Vm::compile(lua, found.file, found.text, found.is_built_in);
  } catch (const Error& error) {
    return raise(lua, fmt::format("require: {}", error.what()));
  }
  lua_pushvalue(lua, 2);
  lua_setfield(lua, 2, file.c_str());
  lua_pushvalue(lua, 1);
  // Not by `lua_pcall`, which would lose the traceback. So a module that failed stays marked.
  lua_call(lua, 1, 1);
  if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, 2, file.c_str());
  return 1;
}

int safe_random(lua_State* lua) {
  Random& random = Vm::of(lua).random;
  const int count = lua_gettop(lua);
  if (count > 2) return raise(lua, "math.random: wrong number of arguments");
  if (count == 0) {
    lua_pushnumber(lua, random.fraction());
    return 1;
  }
  lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
  lua_Integer high = luaL_checkinteger(lua, count);
  if (count == 1 && high == 0) std::tie(low, high) = std::pair(LUA_MININTEGER, LUA_MAXINTEGER);
  luaL_argcheck(lua, low <= high, count, "interval is empty");
  const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  std::uint64_t step = 0;
  while ((step = random.bits() >> std::countl_zero(span | 1)) > span) {
  }
  lua_pushinteger(lua, std::bit_cast<lua_Integer>(static_cast<std::uint64_t>(low) + step));
  return 1;
}

int safe_randomseed(lua_State* lua) {
  Vm::of(lua).random =
      Random(lua_isnoneornil(lua, 1)      ? outlets_of(lua).seed
             : lua_isinteger(lua, 1) != 0 ? static_cast<std::uint64_t>(lua_tointeger(lua, 1))
                                          : std::bit_cast<std::uint64_t>(luaL_checknumber(lua, 1)));
  return 0;
}

/// The collector looks in each metatable for the one string that "__mode" was when the machine was
/// made. Once that is spelt otherwise, a script's "__mode" is another string, and means nothing
/// whenever it is set. Tables that are weak already stay so.
void forbid_weak_tables(lua_State* lua) {
  *const_cast<char*>(lua_pushliteral(lua, "__mode")) = '\xff';
  lua_pop(lua, 1);
}

}  // namespace

void open_library(lua_State* lua, const Outlets& outlets) {
  // Null takes a function away.
  const auto open = [&](const char* name, lua_CFunction opener,
                        std::initializer_list<luaL_Reg> replaced) {
    luaL_requiref(lua, name, opener, 1);
    for (const luaL_Reg& own : replaced) {
      if (own.func == nullptr) {
        lua_pushnil(lua);
      } else {
        lua_pushlightuserdata(lua, const_cast<Outlets*>(&outlets));
        lua_getfield(lua, -2, own.name);
        lua_pushcclosure(lua, own.func, 2);
      }
      lua_setfield(lua, -2, own.name);
    }
  };
  open(LUA_GNAME, luaopen_base,
       {{"collectgarbage", nullptr},
        {"dofile", nullptr},
        {"loadfile", nullptr},
        {"warn", nullptr},
        {"getmetatable", safe_getmetatable},
        {"load", safe_load},
        {"next", ordered_next},
        {"pairs", ordered_pairs},
        {"print", safe_print},
        {"rawset", safe_rawset},
        {"require", safe_require},
        {"setmetatable", safe_setmetatable},
        {"tostring", safe_tostring},
        {"xpcall", safe_xpcall}});
  open(LUA_STRLIBNAME, luaopen_string, {{"dump", nullptr}, {"format", safe_format}});
  open(LUA_TABLIBNAME, luaopen_table, {{"sort", stable_sort}});
  open(LUA_MATHLIBNAME, luaopen_math,
       {{"random", safe_random},
        {"randomseed", safe_randomseed},
        // Debian's Lua keeps these from older versions.
        {"cosh", nullptr},
        {"sinh", nullptr},
        {"tanh", nullptr},
        {"pow", nullptr},
        {"frexp", nullptr},
        {"ldexp", nullptr},
        {"log10", nullptr},
        {"atan2", nullptr}});
  open(LUA_UTF8LIBNAME, luaopen_utf8, {});
  open(LUA_COLIBNAME, luaopen_coroutine, {});
  guard_coroutines(lua);

  lua_newtable(lua);
  lua_setfield(lua, LUA_REGISTRYINDEX, "modules");
  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushliteral(lua, "k");
  lua_setfield(lua, -2, "__mode");
  lua_setmetatable(lua, -2);
  lua_setfield(lua, LUA_REGISTRYINDEX, "turns");
  forbid_weak_tables(lua);
  lua_settop(lua, 0);
}

}  // namespace rhomb::script
