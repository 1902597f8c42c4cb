#pragma once

// Lua's own interface, and a few helps with it. Rhomb links the Lua that is compiled as C++, whose
// errors and yields run destructors on their way.

#include <string>
#include <string_view>
#include <utility>

#include <lua.hpp>

namespace rhomb::script {

/// Keeps a value of Lua's alive. It does not outlive its machine.
class Ref {
 public:
  Ref() = default;
  Ref(lua_State* lua, int index) {
    lua_pushvalue(lua, index);
    slot_ = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD);
    main_ = lua_tothread(lua, -1);
    lua_pop(lua, 1);
  }
  Ref(Ref&& other) noexcept
      : main_(std::exchange(other.main_, nullptr)), slot_(std::exchange(other.slot_, LUA_REFNIL)) {}
  Ref& operator=(Ref&& other) noexcept {
    std::swap(main_, other.main_);
    std::swap(slot_, other.slot_);
    return *this;
  }
  ~Ref() {
    if (main_ != nullptr) luaL_unref(main_, LUA_REGISTRYINDEX, slot_);
  }

  /// Takes the top of the stack.
  static Ref pop(lua_State* lua) {
    Ref top(lua, -1);
    lua_pop(lua, 1);
    return top;
  }

  explicit operator bool() const { return slot_ != LUA_REFNIL; }
  void push(lua_State* lua) const { lua_rawgeti(lua, LUA_REGISTRYINDEX, slot_); }

 private:
  lua_State* main_ = nullptr;
  int slot_ = LUA_REFNIL;
};

/// Empty for what is no string.
inline std::string_view string_at(lua_State* lua, int index) {
  if (lua_type(lua, index) != LUA_TSTRING) return {};
  std::size_t size = 0;
  const char* text = lua_tolstring(lua, index, &size);
  return {text, size};
}

inline void push_string(lua_State* lua, std::string_view text) {
  lua_pushlstring(lua, text.data(), text.size());
}

/// Replaces the key on top of the stack by a table's value for it, and returns its type. It follows
/// an `__index` that is a table, but calls no function: no script is to run while the engine reads
/// its arguments.
inline int get_quietly(lua_State* lua, int table) {
  lua_pushvalue(lua, table);
  for (int depth = 0;; ++depth) {
    lua_pushvalue(lua, -2);
    if (lua_rawget(lua, -2) != LUA_TNIL || depth == 16) break;
    const int inherited = luaL_getmetafield(lua, -2, "__index");
    if (inherited != LUA_TTABLE) {
      lua_pop(lua, inherited == LUA_TNIL ? 0 : 1);
      break;
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
  }
  lua_replace(lua, -3);
  lua_pop(lua, 1);
  return lua_type(lua, -1);
}

inline int get_quietly(lua_State* lua, int table, std::string_view name) {
  push_string(lua, name);
  return get_quietly(lua, table);
}

/// Raises an error of Lua's, with the file and the line of the script that is running.
int raise(lua_State* lua, std::string_view message);

}  // namespace rhomb::script
