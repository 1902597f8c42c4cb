#pragma once

#include <string>
#include <vector>

#include "generator/art/catalogue.hpp"
#include "rhomb/geometry.hpp"

// The two-storey house. Its origin is the floor's corner of least x and y. The walls stand just
// outside the floor, which leaves every cell inside free.

namespace rhomb::generator {

constexpr int storey_height = 2;
constexpr Size house_size{6, 5};
constexpr Rect house_stairs{1, 0, 4, 1};  ///< They climb toward -x.

struct HousePart {
  std::string kind;
  Vec3 place;  ///< On its storey's floor.
  int storey = 0;
};

/// Walls, posts, steps and the banister.
Collection house_pieces();
TileModel house_roof();
/// One shadow for the whole house, as those of its pieces would darken each other.
TileModel house_shadow();

/// Where the pieces, the roof and the furniture go.
std::vector<HousePart> house_parts();

}  // namespace rhomb::generator
