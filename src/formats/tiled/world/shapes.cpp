#include "formats/tiled/world/shapes.hpp"

#include "core/trigonometry.hpp"

namespace rhomb::tiled {

std::vector<Vec2> points_of(const Object& object) {
  constexpr int round_corners = 24;
  const Vec2 size = object.size;
  if (!object.points.empty()) return object.points;
  if (object.shape == Shape::point) return {{}};
  if (object.shape != Shape::ellipse && object.shape != Shape::capsule)
    return {{}, {size.x, 0}, size, {0, size.y}};
  // A capsule is a circle whose quarters are pulled apart.
  const double least = std::min(size.x, size.y);
  const Vec2 radius = (object.shape == Shape::capsule ? Vec2{least, least} : size) * 0.5;
  const Vec2 apart = size * 0.5 - radius;
  std::vector<Vec2> points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 middle =
        size * 0.5 + Vec2{quarter % 3 == 0 ? apart.x : -apart.x, quarter < 2 ? apart.y : -apart.y};
    for (int i = 0; i <= round_corners / 4; ++i) {
      const Vec2 way = direction_of(90.0 * quarter + 360.0 * i / round_corners);
      const Vec2 point = middle + Vec2{radius.x * way.x, radius.y * way.y};
      if (points.empty() || (point != points.back() && point != points.front()))
        points.push_back(point);
    }
  }
  return points;
}

bool has_outline(const Object& object) {
  return object.shape != Shape::point && !object.text && !object.tile &&
         (object.points.size() > 1 || (object.points.empty() && object.size != Vec2{}));
}

std::vector<Outline> outlines_of(const Tile& tile, const Transform& to_ground) {
  std::vector<Outline> outlines;
  for (const Object& object : tile.collision) {
    Outline outline{points_of(object), object.shape != Shape::polyline};
    if (!has_outline(object)) continue;
    for (Vec2& point : outline.points)
      point = to_ground(object.position + Transform::rotation(object.rotation)(point));
    outlines.push_back(std::move(outline));
  }
  return outlines;
}

}  // namespace rhomb::tiled
