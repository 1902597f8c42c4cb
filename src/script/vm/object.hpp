#pragma once

// The engine's objects as values of Lua's. Each is a userdata, whose metatable is in the registry
// under the address of its class's name.

#include <cstdint>
#include <new>
#include <type_traits>

#include "script/vm/vm.hpp"

namespace rhomb::script {

template <typename T>
concept Object = requires {
  T::lua_name;
};

struct ObjectHeader {
  const char* const* name;  ///< Its class's `lua_name`.
  void (*destroy)(ObjectHeader*);
  std::uint64_t rank;  ///< Its place among those of its class, for `pairs`.

  template <Object T>
  T* as() {
    return name == &T::lua_name ? std::launder(reinterpret_cast<T*>(this + 1)) : nullptr;
  }
};

/// Scripts can make no userdata of their own.
inline ObjectHeader* header_at(lua_State* lua, int index) {
  return lua_type(lua, index) == LUA_TUSERDATA
             ? static_cast<ObjectHeader*>(lua_touserdata(lua, index))
             : nullptr;
}

/// Null if it is something else.
template <Object T>
T* object_at(lua_State* lua, int index) {
  ObjectHeader* header = header_at(lua, index);
  return header != nullptr ? header->as<T>() : nullptr;
}

/// It has room for one value of Lua's, unless it is plain data. Without a rank, it has its age.
template <Object T>
T& push_object(lua_State* lua, T object, std::optional<std::uint64_t> rank = {}) {
  static_assert(alignof(T) <= alignof(ObjectHeader));
  void* memory = lua_newuserdatauv(lua, sizeof(ObjectHeader) + sizeof(T),
                                   std::is_trivially_destructible_v<T> ? 0 : 1);
  auto* header =
      new (memory) ObjectHeader{&T::lua_name, [](ObjectHeader* own) { own->as<T>()->~T(); },
                                rank.value_or(Vm::of(lua).serials())};
  T* made = new (header + 1) T(std::move(object));
  lua_rawgetp(lua, LUA_REGISTRYINDEX, &T::lua_name);
  lua_setmetatable(lua, -2);
  return *made;
}

}  // namespace rhomb::script
