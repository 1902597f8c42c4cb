#pragma once

#include <vector>

#include "rhomb/sprite.hpp"

namespace rhomb::bench {

struct Pose {
  Sprite sprite;
  Point feet;  ///< The pixel on which it stands.
};

/// Whether the files of the Debian package flare-game are in the folder `RHOMB_FLARE`.
bool has_flare();

/// The frames of the characters: three of Flare's monsters, or else Rhomb's own figures.
std::vector<Pose> load_cast(bool from_flare);

}  // namespace rhomb::bench
