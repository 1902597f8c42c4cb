#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "rhomb/sprite.hpp"

namespace rhomb::game {

/// A game's `game.json`. All of it may be missing.
struct Manifest {
  /// Throws `Error` if it is wrong.
  static Manifest of(const std::filesystem::path& folder,
                     const std::function<void(const std::string&)>& warn);
  static void check_id(const std::string& id);

  std::string id{};
  std::string title{};
  std::string version{};
  Sprite icon{};
};

}  // namespace rhomb::game
