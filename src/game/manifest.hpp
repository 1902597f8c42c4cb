#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "rhomb/sprite.hpp"

namespace rhomb::game {

/// A game's `game.json`. All of it may be missing.
struct Manifest {
  /// Throws `Error` if it is wrong.
  static Manifest of(const std::filesystem::path& folder,
                     const std::function<void(const std::string&)>& warn);
  static void check_id(const std::string& id);
  /// The letters and digits of a title, in any script, or "game".
  static std::string id_for(const std::string& title);

  std::string id{};
  std::string title{};
  std::string version{};
  Sprite icon{};
  /// What a page shows on a touch screen: "stick", and buttons as "KEY" or "LABEL:KEY".
  std::vector<std::string> touch{"stick", "pad a", "Menu:escape"};
};

}  // namespace rhomb::game
