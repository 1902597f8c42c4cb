#pragma once

#include <filesystem>
#include <string>
#include <vector>

// What is wrong, and where: one line each, in the form of an `Error`'s.

namespace rhomb::script {

/// Of a Tiled map: what its reader warns of, misspelt names, and places that cannot be reached.
std::vector<std::string> check_map(const std::filesystem::path& file);

/// The same of each of a game's maps; and syntax errors, files that its scripts name and that are
/// missing, and whatever fails in its first seconds. It writes nothing.
std::vector<std::string> check_game(const std::filesystem::path& folder);

}  // namespace rhomb::script
