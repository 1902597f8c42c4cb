#pragma once

#include <filesystem>
#include <optional>

#include "script/session.hpp"

// What the commands that take a game share.

namespace rhomb::cli {

/// Something that comes with Rhomb, such as "games/island".
std::filesystem::path bundled(const std::filesystem::path& name);

/// The game's folder, if the path is one or names a script. Throws `Error` if it has no main.lua.
std::optional<std::filesystem::path> game_folder(const std::filesystem::path& path);

/// With the script's output and warnings on the terminal.
script::SessionOptions on_terminal(script::SessionOptions options);

/// With its traceback, on the standard error.
void print_failure(const script::ScriptError& failure);

}  // namespace rhomb::cli
