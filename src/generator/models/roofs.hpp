#pragma once

#include "generator/art/shape.hpp"

namespace rhomb::generator {

struct RoofStyle {
  Rgb color{};
  bool thatched = false;
  Rgb gable{};
};

/// A roof with its ridge along x, and its gable. The box runs from the top of the walls to the
/// ridge, and the eaves reach past it by `eaves`.
CompoundShape gable_roof(const Bounds3& box, double eaves, const RoofStyle& style, Random& random);

/// A window under a small roof of its own, facing +y, with the middle of its sill at `sill`.
void add_dormer(CompoundShape& shape, Vec3 sill, const RoofStyle& style, Random& random);

void add_chimney(CompoundShape& shape, Vec3 foot, double height, Random& random);

}  // namespace rhomb::generator
