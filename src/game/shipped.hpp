#pragma once

// An exported game is a zip at the end of its player.

#include <filesystem>
#include <optional>

namespace rhomb::game {

/// The file that marks such a zip. It is JSON, and lists the player's arguments.
constexpr const char* shipping_note = ".rhomb.json";

/// The running program, if it carries a game.
std::optional<std::filesystem::path> shipped_folder();

}  // namespace rhomb::game
