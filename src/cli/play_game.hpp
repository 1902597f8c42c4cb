#pragma once

#include "cli/play_flags.hpp"

namespace rhomb::cli {

/// `rhomb play` on a game. Throws `ScriptError` if it ends in one.
void play_game(const std::filesystem::path& folder, const PlayFlags& flags);

}  // namespace rhomb::cli
