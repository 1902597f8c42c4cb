#pragma once

#include "formats/wad/archive.hpp"
#include "rhomb/properties.hpp"

namespace rhomb::wad {

/// What Doom knows of a level by its name, and what UMAPINFO says in place of that.
struct LevelInfo {
  LevelInfo(const std::string& name, const Archive& archive, const Warn& warn);

  std::string sky;
  std::string next;
  std::string next_secret;
  Properties properties;  ///< All that UMAPINFO says, as text.
};

}  // namespace rhomb::wad
