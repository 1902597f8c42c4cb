#include "generator/art/ray_caster.hpp"

#include <vector>

namespace rhomb::generator {
namespace {

Rect bounds_of(const Solid& solid, const Lens& lens) {
  const bool round = solid.faces.empty();
  Vec2 reach;
  for (const Vec3& axis : solid.axes) {
    const Vec2 p = lens.project(axis);
    reach = reach + (round ? Vec2{p.x * p.x, p.y * p.y} : Vec2{std::abs(p.x), std::abs(p.y)});
  }
  if (round) reach = {std::sqrt(reach.x), std::sqrt(reach.y)};
  const Vec2 centre = lens.project(solid.centre);
  return Rect::from_edges(floor_to_int(centre.x - reach.x), floor_to_int(centre.y - reach.y),
                          ceil_to_int(centre.x + reach.x), ceil_to_int(centre.y + reach.y));
}

/// The rays in a solid's own cube. That of sample (x, y) starts at `first + across x + down y`.
struct Rays {
  Vec3 first;
  Vec3 across;
  Vec3 down;
  Vec3 toward;
};

void keep_higher(Hit& hit, double height, int solid) {
  if (height > hit.height) hit = {static_cast<float>(height), solid};
}

void cast_at_ball(const Rays& rays, const Rect& area, int solid, Grid<Hit>& hits) {
  const double a = dot(rays.toward, rays.toward);
  for_each_in(area, [&](int x, int y) {
    const Vec3 start = rays.first + rays.across * x + rays.down * y;
    const double b = dot(start, rays.toward);
    const double discriminant = b * b - a * (dot(start, start) - 1);
    if (discriminant > 0) keep_higher(hits(x, y), (std::sqrt(discriminant) - b) / a, solid);
  });
}

// The height at which a ray crosses a face is linear in x and y: the dot product with (x, y, 1).
void cast_at_hull(const Rays& rays, const std::vector<HalfSpace>& faces, const Rect& area,
                  int solid, Grid<Hit>& hits) {
  std::vector<Vec3> fronts;
  std::vector<Vec3> backs;
  for (const auto& [normal, distance] : faces) {
    double slope = dot(normal, rays.toward);
    if (std::abs(slope) < 1e-7) slope = 1e-7;
    const Vec3 crossing{-dot(normal, rays.across), -dot(normal, rays.down),
                        distance - dot(normal, rays.first)};
    (slope > 0 ? fronts : backs).push_back(crossing * (1 / slope));
  }
  for_each_in(area, [&](int x, int y) {
    const Vec3 sample{static_cast<double>(x), static_cast<double>(y), 1};
    double top = 1e9;
    for (const Vec3& front : fronts) top = std::min(top, dot(front, sample));
    if (top <= hits(x, y).height) return;
    const auto misses = [&](const Vec3& back) { return dot(back, sample) > top; };
    if (std::ranges::none_of(backs, misses)) keep_higher(hits(x, y), top, solid);
  });
}

}  // namespace

Rect Lens::bounds(const Shape& shape) const {
  Rect all;
  for (const Solid& solid : shape.solids()) all = unite(all, bounds_of(solid, *this));
  return all;
}

Grid<Hit> cast_rays(const Shape& shape, const Lens& lens, const Rect& area) {
  Grid<Hit> hits(area.size());
  const Vec3 first = lens.ground(to_vec2(area.corner()) + Vec2{0.5, 0.5});
  for (int index = 0; index < count_of(shape.solids()); ++index) {
    const Solid& solid = shape.solids()[to_size(index)];
    const SolidFrame frame(solid);
    const Rays rays{frame.point(first), frame.step(lens.ground({1, 0})),
                    frame.step(lens.ground({0, 1})), frame.step(lens.toward)};
    const Rect covered = intersect(bounds_of(solid, lens), area).moved(-area.corner());
    if (solid.faces.empty()) {
      cast_at_ball(rays, covered, index, hits);
    } else {
      cast_at_hull(rays, solid.faces, covered, index, hits);
    }
  }
  return hits;
}

SolidFrame::SolidFrame(const Solid& solid) : solid_(&solid) {
  const auto& [a, b, c] = solid.axes;
  const double scale = 1 / dot(a, cross(b, c));
  rows_ = {cross(b, c) * scale, cross(c, a) * scale, cross(a, b) * scale};
}

Vec3 SolidFrame::normal(Vec3 p) const {
  const Vec3 local = point(p);
  Vec3 outward = local;
  double nearest = -1e9;
  for (const auto& [normal, distance] : solid_->faces) {
    const double beyond = dot(normal, local) - distance;
    if (beyond > nearest) {
      nearest = beyond;
      outward = normal;
    }
  }
  return unit(rows_[0] * outward.x + rows_[1] * outward.y + rows_[2] * outward.z);
}

}  // namespace rhomb::generator
