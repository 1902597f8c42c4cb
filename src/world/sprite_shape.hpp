#pragma once

#include <array>

#include "core/timeline.hpp"
#include "rhomb/world_types.hpp"
#include "world/lattice.hpp"

namespace rhomb::world {

/// Whether a pixel is dark and translucent.
constexpr bool is_shadow(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24;
  return alpha < 224 &&
         4 * std::max({pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255}) <= alpha + 3;
}

/// Throws `Error` for one that cannot be used. None at all is fine.
void check_texture(const Sprite& texture);

/// The picture of a box's base: a parallelogram about (0, 0).
class Footprint {
 public:
  Footprint(const Lattice& lattice, Offset size);

  [[nodiscard]] double half_width() const { return half_width_; }
  /// The y of its lower edge at `x`, or at its nearest end.
  [[nodiscard]] double front(double x) const;
  [[nodiscard]] double back(double x) const { return -front(-x); }

 private:
  std::array<Vec2, 4> corners_;
  double half_width_;
};

/// Around a picture at any heading, from its foot: part of it turns with the ground, and part does
/// not.
struct Sweep {
  void add(const Sweep& other) {
    ground.add(other.ground);
    upright.add(other.upright);
  }
  /// In pixels.
  [[nodiscard]] Extent on(const Lattice& turned) const;

  Extent ground{{}, {}};   ///< In cells.
  Extent upright{{}, {}};  ///< In pixels.
};

/// How a type's picture stands in the world, with every default settled.
struct SpriteShape {
  /// Throws `Error` for a box that cannot be.
  SpriteShape(const Type& type, const Lattice& lattice);

  Look look = Look::flat;
  Offset size;
  Vec2 foot;                  ///< The picture's pixel at the middle of the box's base.
  Vec2 cell_centre;           ///< The picture's pixel at the middle of its cell, when it is a tile.
  Offset from_centre;         ///< From the middle of its cell to that of its base.
  Rect visible;               ///< Around all frames.
  Color average;              ///< Of the first frame.
  bool painted = true;        ///< It declares no size.
  bool fills_block = false;   ///< It could be a wall.
  bool covers_floor = false;  ///< Of its cell.
  bool has_floor = false;     ///< It stands, but also covers its cell's floor.
  bool hangs = false;         ///< It is drawn below its cell's floor, as water between banks is.
  bool fills_base = false;    ///< It is flat, and shows the base of its box and little else.
  Vec2 base_shift;  ///< Pixels by which that is drawn off its place, as water between banks is.
  bool has_shadow = false;
  bool is_sunken = false;  ///< It stands, but so low that it is best turned as if it were flat.
  std::vector<Box> boxes;  ///< Its type's, from its foot.
  bool is_cube = false;    ///< It has one, which fills its cell.
  bool is_opaque = false;  ///< And its picture fills that.
  Sweep sweep;
  Timeline timeline;
};

}  // namespace rhomb::world
