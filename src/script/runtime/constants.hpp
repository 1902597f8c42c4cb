#pragma once

#include <map>
#include <string>

#include "script/vm/lua.hpp"

namespace rhomb::script {

/// The tables that a script's setup made to serve as classes, by names that the next run gives them
/// too: that of a variable, such as "main.lua:Enemy", and the keys that lead on from it. So a save
/// can say which metatable a table had.
class Constants {
 public:
  /// Call it once the setup is done.
  void survey(lua_State* lua);
  /// Of the table at that index, or empty.
  [[nodiscard]] std::string name_of(lua_State* lua, int index) const;
  /// Pushes nil if there is none.
  void push(lua_State* lua, const std::string& name) const;

 private:
  std::map<const void*, std::string> names_;
  std::map<std::string, Ref> tables_;
};

}  // namespace rhomb::script
