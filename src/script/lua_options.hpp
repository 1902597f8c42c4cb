#pragma once

#include "rhomb/loop.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::script {

struct LuaOptions {
  std::function<void(const std::string&)> print = [](const std::string&) {};
  std::function<void(const tiled::Document&)> inspect{};  ///< Told of each map that is read.
};

/// The game that is the `main.lua` in its loop's folder.
game::GameFactory lua_game(LuaOptions options = {});
/// Spent in its scripts and in all that they called, in all its runs.
double script_seconds(game::Loop& loop);

}  // namespace rhomb::script
