#pragma once

#include "generator/art/catalogue.hpp"
#include "rhomb/geometry.hpp"

// The bridge runs along x. All its pieces have their origin under the middle of the deck.

namespace rhomb::generator {

constexpr Rect bridge_deck{-2, -1, 4, 2};
constexpr int bridge_ramp_length = 2;
constexpr double bridge_height = 0.75;

/// The deck, the treads of the ramps, and the near and far sides with their railings.
Collection bridge_pieces();
TileModel bridge_shadow();

}  // namespace rhomb::generator
