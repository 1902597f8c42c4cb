#pragma once

#include <string>
#include <vector>

#include "script/vm/lua.hpp"

// Where a script is. None of these takes memory from Lua, so they serve when that has run out.

namespace rhomb::script {

/// The innermost call that is in a script's file. False if there is none. It allocates nothing.
bool find_place(lua_State* lua, lua_Debug& place);

/// The same as "file:line: ", or nothing.
std::string place_in(lua_State* lua);

/// A line for each call in a script, the innermost first.
std::vector<std::string> traceback_of(lua_State* lua);

}  // namespace rhomb::script
