#pragma once

#include "formats/saves/json.hpp"
#include "rhomb/sprite.hpp"

namespace rhomb::game {

/// A sprite as a save holds it: the size and the `argb8888` pixels of each frame, compressed.
std::string pack(const Sprite& sprite);
/// Throws `Error` if it is damaged.
Sprite unpack_sprite(const json& packed);

}  // namespace rhomb::game
