#include "script/vm/coroutines.hpp"

#include "script/vm/vm.hpp"

namespace rhomb::script {
namespace {

lua_State* own_thread(lua_State* lua) {
  lua_State* thread = lua_tothread(lua, 1);
  luaL_argexpected(lua, thread != nullptr, 1, "coroutine");
  luaL_argcheck(lua, lua_rawgetp(lua, LUA_REGISTRYINDEX, thread) == LUA_TNIL, 1,
                "Rhomb runs this coroutine, and resumes it by itself");
  lua_pop(lua, 1);
  return thread;
}

/// Moves the arguments over, and the results back. Returns their count, or -1 with an error.
int switch_over(lua_State* lua, lua_State* thread, int arguments) {
  if (lua_checkstack(thread, arguments) == 0) return raise(lua, "too many arguments to resume");
  lua_xmove(lua, thread, arguments);
  int results = 0;
  if (Vm::of(lua).resume(thread, lua, arguments, results) > LUA_YIELD) {
    lua_xmove(thread, lua, 1);
    return -1;
  }
  luaL_checkstack(lua, results + 1, "too many results to resume");
  lua_xmove(thread, lua, results);
  return results;
}

int resume_coroutine(lua_State* lua) {
  lua_State* thread = own_thread(lua);
  const int results = switch_over(lua, thread, lua_gettop(lua) - 1);
  lua_pushboolean(lua, results >= 0 ? 1 : 0);
  lua_replace(lua, 1);
  return lua_gettop(lua);
}

int resume_wrapped(lua_State* lua) {
  lua_State* thread = lua_tothread(lua, lua_upvalueindex(1));
  const int results = switch_over(lua, thread, lua_gettop(lua));
  if (results >= 0) return results;
  if (lua_status(thread) > LUA_YIELD) {  // It has just died, and may have variables to close.
    lua_xmove(lua, thread, 1);
    Vm::of(lua).close(thread, lua);
    lua_xmove(thread, lua, 1);
  }
  return lua_error(lua);
}

int wrap_coroutine(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TFUNCTION);
  lua_State* thread = lua_newthread(lua);
  lua_pushvalue(lua, 1);
  lua_xmove(lua, thread, 1);
  lua_pushcclosure(lua, resume_wrapped, 1);
  return 1;
}

int close_coroutine(lua_State* lua) {
  lua_State* thread = own_thread(lua);
  if (lua_Debug call; lua_status(thread) == LUA_OK && lua_getstack(thread, 0, &call) != 0)
    return raise(lua, "cannot close a running coroutine");
  const bool is_clean = Vm::of(lua).close(thread, lua) == LUA_OK;
  lua_pushboolean(lua, is_clean ? 1 : 0);
  if (!is_clean) lua_xmove(thread, lua, 1);
  return is_clean ? 1 : 2;
}

}  // namespace

void guard_coroutines(lua_State* lua) {
  const luaL_Reg guarded[] = {
      {"resume", resume_coroutine}, {"wrap", wrap_coroutine}, {"close", close_coroutine}, {}};
  luaL_setfuncs(lua, guarded, 0);
}

lua_State* adopt_thread(lua_State* lua) {
  lua_State* thread = lua_newthread(lua);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, thread);
  return thread;
}

void release_thread(lua_State* lua, lua_State* thread) {
  lua_pushnil(lua);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, thread);
}

}  // namespace rhomb::script
