#pragma once

// Lua's own order of a table's keys, and its sort, differ from run to run. These do not.

#include <functional>

#include "script/vm/lua.hpp"

namespace rhomb::script {

/// Pushes a list of a table's keys, and returns their count: numbers from the least, strings by
/// their bytes, false, true, and then all else by its kind and its age.
lua_Integer push_keys(lua_State* lua, int table);

/// In that order, with the key at -2 and the value at -1. `visit` leaves the stack as it is.
void for_each_pair(lua_State* lua, int table, const std::function<void()>& visit);

/// `next` gives a large table a metatable, by which it hears of new keys. These two are as
/// `lua_getmetatable` and `lua_rawset`, but hide that one and tell it.
bool push_metatable(lua_State* lua, int index);
void raw_set(lua_State* lua, int table);

/// In place of `pairs`, `next` and `table.sort`. The sort keeps equal items in their order.
int ordered_pairs(lua_State* lua);
int ordered_next(lua_State* lua);
int stable_sort(lua_State* lua);

}  // namespace rhomb::script
