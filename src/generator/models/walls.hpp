#pragma once

#include <cstdint>

#include "generator/art/shape.hpp"

namespace rhomb::generator {

constexpr double wall_thickness = 0.125;

enum class Walling : std::uint8_t { stone, half_timber, boards, indoor };
enum class WallOpening : std::uint8_t { none, window, door, doorway };

struct WallStyle {
  Walling walling = Walling::stone;
  double height = 2;
  Rgb color{};   ///< Of the stones, the plaster or the boards.
  Rgb accent{};  ///< Of doors and shutters.
};

/// One cell of wall, from x = 0 to 1, whose face is at y = 0 and looks toward +y.
CompoundShape wall_bay(const WallStyle& style, WallOpening opening, Random& random);

/// Fills the box with courses of stones, laid along x.
void add_stonework(CompoundShape& shape, const Bounds3& box, const Paint& paint, Random& random);

/// Rings of stones that narrow from `radius` at the ground to `top_radius`.
void add_round_stonework(CompoundShape& shape, double radius, double top_radius, double height,
                         Random& random);

}  // namespace rhomb::generator
