#pragma once

#include "core/cell_geometry.hpp"
#include "rhomb/space.hpp"

namespace rhomb::world {

/// How cells, positions and the pixels of Tiled's plane relate, for every shape of grid.
///
/// A *square* is a cell counted as positions are, from one whole number to the next. Only on a
/// staggered grid does that differ from Tiled's count. A hexagon's centre is a quarter off the
/// middle of its square.
///
/// A *knot* is a cell counted along even steps over the picture, so that a neighbour is always one
/// away. Only on a hexagonal grid does that differ from its square.
class Lattice {
 public:
  /// Throws `Error` if the cells have no area.
  Lattice(const GridLayout& layout, int rows, double z_unit);

  /// The same with its positions turned about one, from +x toward +y. Its geometry is not turned.
  [[nodiscard]] Lattice turned(double degrees, Vec2 pivot) const;

  /// The same with its positions on diamonds that are as high as a cell of height, and twice as
  /// wide. One of them keeps its pixel.
  [[nodiscard]] Lattice slanted(Vec2 pivot) const;

  /// The same with its picture scaled about (0, 0). Its geometry is not scaled.
  [[nodiscard]] Lattice scaled(double factor) const;

  [[nodiscard]] const CellGeometry& geometry() const { return geometry_; }
  [[nodiscard]] GridShape shape() const { return geometry_.layout().shape; }
  [[nodiscard]] bool has_diamonds() const {
    return shape() == GridShape::isometric || shape() == GridShape::staggered;
  }
  /// The way from any place to the viewer of the unturned picture, in degrees.
  [[nodiscard]] double toward_viewer() const { return has_diamonds() ? 45 : 90; }
  [[nodiscard]] bool is_staggered() const { return shape() == GridShape::staggered; }
  [[nodiscard]] bool has_offset_rows() const {
    return is_staggered() || shape() == GridShape::hexagonal;
  }

  [[nodiscard]] Cell square_of(Cell cell) const { return is_staggered() ? knot_of(cell) : cell; }
  [[nodiscard]] Cell cell_of(Cell square) const {
    return is_staggered() ? cell_of_knot(square) : square;
  }
  [[nodiscard]] Cell knot_of(Cell cell) const;
  [[nodiscard]] Cell cell_of_knot(Cell knot) const;
  [[nodiscard]] Cell neighbour(Cell cell, Cell squares) const {
    const Cell square = square_of(cell);
    return cell_of({square.x + squares.x, square.y + squares.y});
  }
  /// At z = 0.
  [[nodiscard]] Position centre(Cell cell) const;
  [[nodiscard]] Cell cell_at(Position position) const;

  [[nodiscard]] double z_unit() const { return z_unit_; }
  /// From x and y at z = 0 to pixels, and back.
  [[nodiscard]] const Transform& to_pixels() const { return to_pixels_; }
  [[nodiscard]] const Transform& to_ground() const { return to_ground_; }
  /// From a step in x and y to one in pixels, and back.
  [[nodiscard]] Transform step_to_pixels() const {
    return {to_pixels_.x_axis, to_pixels_.y_axis, {}};
  }
  [[nodiscard]] Transform step_to_ground() const {
    return {to_ground_.x_axis, to_ground_.y_axis, {}};
  }
  [[nodiscard]] Vec2 project(Offset step) const {
    return to_pixels_.x_axis * step.x.to_double() + to_pixels_.y_axis * step.y.to_double() -
           Vec2{0, step.z.to_double() * z_unit_};
  }
  [[nodiscard]] Vec2 project(Position position) const {
    return to_pixels_.offset + project(position - Position{});
  }
  /// The position at height `z` that shows at a pixel.
  [[nodiscard]] Position unproject(Vec2 pixel, Fixed z) const;
  /// Around the picture of a box.
  [[nodiscard]] Extent project(const Box& box) const;
  /// The way that light falls on hills, in x and y: from the upper left of the unturned picture.
  [[nodiscard]] Vec2 away_from_sun() const;
  /// Pixels from a cell's anchor to its centre.
  [[nodiscard]] Vec2 anchor_to_centre() const { return anchor_to_centre_; }

 private:
  /// Half cells by which the row or column of a cell is offset from that of cell (0, 0).
  [[nodiscard]] int stagger_of(Cell cell) const {
    return static_cast<int>(geometry_.is_offset(cell)) - static_cast<int>(geometry_.is_offset({}));
  }

  CellGeometry geometry_;
  double z_unit_;
  Transform to_pixels_;
  Transform to_ground_;
  Vec2 anchor_to_centre_;
};

/// At z = 0.
inline Position middle_of(Cell square) {
  return {Fixed(square.x) + 0.5, Fixed(square.y) + 0.5};
}

/// The corner of a picture that should lie at `exact`. Sums of binary fractions are exact, and the
/// nudge makes the others round as those would.
inline Point snapped(Vec2 exact) {
  constexpr double nudge = 1e-6;
  return {round_to_int(exact.x + nudge), round_to_int(exact.y + nudge)};
}

}  // namespace rhomb::world
