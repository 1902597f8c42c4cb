#include "sim/space/solid_maker.hpp"

namespace rhomb::sim {

CellRange squares_touched_by(const Solid& solid) {
  Box box = solid.box;
  if (!solid.rim.empty()) return squares_under(box, Fixed::from_raw(1));
  box.high.x = std::max(box.low.x, box.high.x - Fixed::from_raw(1));
  box.high.y = std::max(box.low.y, box.high.y - Fixed::from_raw(1));
  return squares_under(box);
}

SolidList SolidMaker::make() && {
  add_things();
  add_sectors();
  add_grid();
  return std::move(solids_);
}

void SolidMaker::add(const Solid& solid) {
  if (common(squares_touched_by(solid), around_).empty()) return;
  if (solid.kind == Solid::Kind::ramp || solid.kind == Solid::Kind::lift)
    wells_.push_back(solids_.all.size());
  solids_.all.push_back(solid);
}

void SolidMaker::add(Solid solid, const FlatPolygon& base) {
  const auto [left, right] = std::ranges::minmax(base, {}, &Flat::x);
  const auto [back, front] = std::ranges::minmax(base, {}, &Flat::y);
  solid.box = {{left.x, back.y, solid.box.low.z}, {right.x, front.y, solid.box.high.z}};
  if (common(squares_under(solid.box), around_).empty()) return;
  solid.rim = solids_.rims.emplace_back(rim_of(base));
  if (!solid.rim.empty()) add(solid);
}

void SolidMaker::add(const Solid& solid, const world::TypeEntry& type, Flat place) {
  if (type.parts.empty()) return add(solid);
  for (const FlatPolygon& part : parts_of(type, place)) add(solid, part);
}

}  // namespace rhomb::sim
