#pragma once

#include <filesystem>

#include "game/findings.hpp"

namespace rhomb::script {

/// What is wrong with a game, as `Findings` has it: with its maps; syntax errors; files that its
/// scripts name and that are missing; and whatever fails in its first seconds. It writes nothing.
game::Checked check_game(const std::filesystem::path& folder);

}  // namespace rhomb::script
