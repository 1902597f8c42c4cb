#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "rhomb/sprite.hpp"

namespace rhomb::saves {

/// A sprite as a save holds it: the size and the `argb8888` pixels of each frame.
using PackedSprite = std::vector<std::tuple<int, int, std::string>>;

PackedSprite pack(const Sprite& sprite);
/// Throws `Error` if it is damaged.
Sprite unpack(const PackedSprite& frames);

}  // namespace rhomb::saves
