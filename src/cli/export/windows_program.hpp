#pragma once

#include <filesystem>
#include <string>

#include "game/manifest.hpp"

namespace rhomb::cli {

/// A program for Windows, with a game's icon, title and version added as its resources. One that
/// has resources of its own stays as it is. Throws `Error` if it is no such program.
std::string with_resources(const std::filesystem::path& program, const game::Manifest& manifest);

}  // namespace rhomb::cli
