#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "rhomb/sprite.hpp"

namespace rhomb::bench {

struct Pose {
  Sprite sprite;
  Point feet;  ///< The pixel on which it stands.
};

/// The frames of the characters: those of Flare's animation files, or else Rhomb's own figures.
std::vector<Pose> load_cast(std::span<const std::filesystem::path> animations);

}  // namespace rhomb::bench
