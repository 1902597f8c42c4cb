#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "script/vm/lua.hpp"

namespace rhomb::script {

/// All that the standard library reaches of the world outside.
struct Outlets {
  std::function<std::string(const std::string& file)> read;  ///< Throws `Error`.
  std::function<void(const std::string& line)> print;
  std::uint64_t seed = 0;  ///< For `math.randomseed()`.
};

/// Gives a machine the part of Lua's standard library that is safe to run and to replay. The
/// outlets outlive it.
void open_library(lua_State* lua, const Outlets& outlets);

}  // namespace rhomb::script
