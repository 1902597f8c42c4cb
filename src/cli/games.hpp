#pragma once

// The commands' side of games. All but the first two are in lua/, or else in no_lua.cpp.

#include <filesystem>
#include <optional>

#include "cli/play_flags.hpp"
#include "game/findings.hpp"

namespace rhomb::cli {

/// Something that comes with Rhomb, such as "games/island".
std::filesystem::path bundled(const std::filesystem::path& name);

/// The game's folder, if the path is one or names a script or a zip. Throws `Error` if it has no
/// main.lua.
std::optional<std::filesystem::path> game_folder(const std::filesystem::path& path);

/// False if this build has no Lua. Then the rest throw `Error`.
bool plays_games();

/// A game in Lua, whose `print` goes to the terminal.
game::GameFactory lua_game();
/// Throws `game::Failure` if the game ends in one.
void time_game(const std::filesystem::path& folder, const ViewFlags& view,
               std::optional<int> wanted, const std::filesystem::path& replay);

game::Checked check_game(const std::filesystem::path& folder);

}  // namespace rhomb::cli
