#include "world/lattice.hpp"

#include <cmath>

#include "rhomb/error.hpp"

namespace rhomb::world {

Lattice::Lattice(const GridLayout& layout, int rows, double z_unit)
    : geometry_(layout, rows), z_unit_(z_unit) {
  const auto pixels_to = [&](Cell cell) { return geometry_.anchor(cell) - geometry_.anchor({}); };
  const Vec2 cell = to_vec2(geometry_.cell_size());
  anchor_to_centre_ = {cell.x / 2, -cell.y / 2};
  if (shape() == GridShape::hexagonal) {
    to_pixels_ = {pixels_to({2, 0}) * 0.5, pixels_to({0, 2}) * 0.5, {}};
  } else {
    to_pixels_ = {pixels_to(cell_of({1, 0})), pixels_to(cell_of({0, 1})), {}};
    if (!has_diamonds()) anchor_to_centre_ = (to_pixels_.x_axis - to_pixels_.y_axis) * 0.5;
  }
  to_pixels_.offset = geometry_.anchor({}) + anchor_to_centre_ - project(centre({}));
  const std::optional<Transform> inverse = to_pixels_.inverse();
  if (!inverse) throw Error("the cells of this grid have no area");
  to_ground_ = *inverse;
}

Lattice Lattice::turned(double degrees, Vec2 pivot) const {
  Lattice other = *this;
  other.to_pixels_ = to_pixels_ * Transform::translation(pivot) * Transform::rotation(degrees) *
                     Transform::translation(-pivot);
  other.to_ground_ = other.to_pixels_.inverse().value();
  return other;
}

Lattice Lattice::slanted(Vec2 pivot) const {
  Lattice other = *this;
  other.to_pixels_ = Transform{{z_unit_, z_unit_ / 2}, {-z_unit_, z_unit_ / 2}, to_pixels_(pivot)} *
                     Transform::translation(-pivot);
  other.to_ground_ = other.to_pixels_.inverse().value();
  return other;
}

Lattice Lattice::scaled(double factor) const {
  Lattice other = *this;
  other.z_unit_ *= factor;
  other.to_pixels_ = Transform::scaling(factor, factor) * to_pixels_;
  other.to_ground_ = to_ground_ * Transform::scaling(1 / factor, 1 / factor);
  return other;
}

Cell Lattice::knot_of(Cell cell) const {
  if (!has_offset_rows()) return cell;
  const bool columns = geometry_.layout().staggers_x;
  const int across = columns ? cell.x : 2 * cell.x + stagger_of(cell);
  const int down = columns ? 2 * cell.y + stagger_of(cell) : cell.y;
  return {(down + across) / 2, (down - across) / 2};
}

Cell Lattice::cell_of_knot(Cell knot) const {
  if (!has_offset_rows()) return knot;
  const Cell halves{knot.x - knot.y, knot.x + knot.y};
  if (geometry_.layout().staggers_x) return {halves.x, (halves.y - stagger_of(halves)) / 2};
  return {(halves.x - stagger_of(halves)) / 2, halves.y};
}

Position Lattice::centre(Cell cell) const {
  Position centre = middle_of(square_of(cell));
  if (shape() == GridShape::hexagonal)
    (geometry_.layout().staggers_x ? centre.y : centre.x) +=
        geometry_.is_offset(cell) ? 0.25 : -0.25;
  return centre;
}

Cell Lattice::cell_at(Position position) const {
  const Cell square{position.x.floor(), position.y.floor()};
  if (shape() != GridShape::hexagonal) return cell_of(square);
  Cell nearest;
  double least = Extent::endless;
  for (int y = square.y - 1; y <= square.y + 1; ++y) {
    for (int x = square.x - 1; x <= square.x + 1; ++x) {
      const Vec2 away = project(Position{position.x, position.y} - centre({x, y}));
      const double distance = away.x * away.x + away.y * away.y;
      if (distance >= least) continue;
      least = distance;
      nearest = {x, y};
    }
  }
  return nearest;
}

Vec2 Lattice::away_from_sun() const {
  const auto unit = [](Vec2 way) { return way * (1 / std::sqrt(way.x * way.x + way.y * way.y)); };
  return unit(to_ground_.x_axis) + unit(to_ground_.y_axis) * 0.45;
}

Position Lattice::unproject(Vec2 pixel, Fixed z) const {
  const Vec2 ground = to_ground_(pixel + Vec2{0, z.to_double() * z_unit_});
  return {ground.x, ground.y, z};
}

Extent Lattice::project(const Box& box) const {
  Extent result = Extent{{box.low.x.to_double(), box.low.y.to_double()},
                         {box.high.x.to_double(), box.high.y.to_double()}}
                      .through(to_pixels_);
  result.low.y -= box.high.z.to_double() * z_unit_;
  result.high.y -= box.low.z.to_double() * z_unit_;
  return result;
}

}  // namespace rhomb::world
