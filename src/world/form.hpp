#pragma once

#include <array>

#include "core/timeline.hpp"
#include "rhomb/world_types.hpp"
#include "world/lattice.hpp"

namespace rhomb::world {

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

/// How a type's picture stands in the world, with every default settled.
struct Form {
  /// Throws `Error` for a box that cannot be.
  Form(const Type& type, const Lattice& lattice);

  Look look = Look::flat;
  Offset size;
  Vec2 foot;                 ///< The picture's pixel at the middle of the box's base.
  Vec2 cell_centre;          ///< The picture's pixel at the middle of its cell, when it is a tile.
  Offset from_centre;        ///< From the middle of its cell to that of its base.
  Rect visible;              ///< Around all frames.
  Color average;             ///< Of the first frame.
  bool painted = true;       ///< It declares no size.
  bool fills_block = false;  ///< It could be a wall.
  bool has_floor = false;    ///< It stands, but also covers its cell's floor.
  Timeline timeline;
};

}  // namespace rhomb::world
