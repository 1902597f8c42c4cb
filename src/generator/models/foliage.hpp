#pragma once

#include "generator/art/shape.hpp"

namespace rhomb::generator {

struct Foliage {
  Rgb dark{};
  Rgb light{};
  Rgb blossom{};
  double blossom_share = 0;
};

/// A mass of leaves, made of `clumps` rounded clumps over an ellipsoid.
struct Crown {
  Vec3 centre{};
  Vec3 radii{};
  int clumps = 1;
  double clump_radius = 0.3;
};

void add_crown(CompoundShape& shape, const Crown& crown, const Foliage& foliage, Random& random);

}  // namespace rhomb::generator
