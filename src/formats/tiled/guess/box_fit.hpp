#pragma once

#include <vector>

#include "world/type_table.hpp"

namespace rhomb::tiled {

/// The boxes whose outline is that of a tile's picture.
struct BoxFit {
  enum class Kind : std::uint8_t {
    none,
    cube,    ///< It fills its cell, to any height.
    plinth,  ///< Its lower edge is a cube's, and something else is on top. Its height is not known.
    stairs,
    wall,  ///< One or more, each as long as the cell or reaching its middle.
    box,   ///< Any other.
  };

  [[nodiscard]] bool fills_cell() const { return kind >= Kind::cube && kind <= Kind::stairs; }

  Kind kind = Kind::none;
  std::vector<Box> boxes{};  ///< From the middle of the cell's floor.
};

/// The grid has diamonds. `centre` is the pixel at the middle of the tile's cell.
BoxFit fit_boxes(const ConstSurfaceView& art, Vec2 centre, const world::Lattice& lattice);

}  // namespace rhomb::tiled
