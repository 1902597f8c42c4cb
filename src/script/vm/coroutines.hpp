#pragma once

#include "script/vm/lua.hpp"

namespace rhomb::script {

/// Makes the `coroutine` library on top of the stack switch by way of the machine, whose watchdog
/// has to know which one runs.
void guard_coroutines(lua_State* lua);

/// Keeps a coroutine alive, and keeps scripts from resuming or closing it; and lets it go again.
lua_State* adopt_thread(lua_State* lua);
void release_thread(lua_State* lua, lua_State* thread);

}  // namespace rhomb::script
