#include "pixel/clip_region.hpp"

#include <algorithm>

namespace rhomb {

Border border_of(const Extent& area, const Transform& placement) {
  const Vec2 a = placement(area.low);
  const Vec2 b = placement({area.high.x, area.low.y});
  const Vec2 c = placement(area.high);
  const Vec2 d = placement({area.low.x, area.high.y});
  return {{{a, b}, {b, c}, {c, d}, {d, a}}};
}

std::pair<int, int> columns_inside(const Border& border, int y) {
  const double centre = y + 0.5;
  double left = Extent::endless;
  double right = -left;
  for (const auto& [from, to] : border) {
    if ((from.y < centre) == (to.y < centre)) continue;
    const double x = from.x + (centre - from.y) * (to.x - from.x) / (to.y - from.y);
    left = std::min(left, x);
    right = std::max(right, x);
  }
  return {round_to_int(left), round_to_int(right)};
}

void ClipRegion::narrow(const Extent& area, const Transform& placement) {
  bounds = intersect(bounds, pixels_centred_in(area.through(placement)));
  if (!keeps_axes(placement) && !bounds.empty()) slanted.push_back(border_of(area, placement));
}

std::pair<int, int> ClipRegion::columns(int y) const {
  std::pair<int, int> kept{bounds.x, bounds.right()};
  for (const Border& border : slanted) {
    const auto [left, right] = columns_inside(border, y);
    kept = {std::max(kept.first, left), std::min(kept.second, right)};
  }
  return kept;
}

bool ClipRegion::contains(Point pixel) const {
  const auto [left, right] = columns(pixel.y);
  return bounds.contains(pixel) && pixel.x >= left && pixel.x < right;
}

}  // namespace rhomb
