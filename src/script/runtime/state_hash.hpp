#pragma once

#include <cstdint>
#include <unordered_set>

#include "script/vm/lua.hpp"

namespace rhomb::script {

/// A quick hash of tables and all that they lead to, for a replay to notice that it has diverged.
/// It is a sum, so Lua's order of keys plays no part. It keeps one value on the stack.
class StateHash {
 public:
  explicit StateHash(lua_State* lua);

  void add(int index) { value_of(lua_absindex(lua_, index)); }
  /// Adds the count of pairs to `work`.
  std::uint64_t finish(std::int64_t& work);

 private:
  std::uint64_t value_of(int index);

  lua_State* lua_;
  int queue_;  // On the stack.
  std::unordered_set<const void*> seen_;
};

}  // namespace rhomb::script
