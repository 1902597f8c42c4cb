#include "generator/art/ray_caster.hpp"

#include <vector>

namespace rhomb::generator {
namespace {

Rect bounds_of(const Primitive& solid, const RayGrid& lens) {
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

void keep_higher(RayHit& hit, double height, int solid) {
  if (height > hit.height) hit = {static_cast<float>(height), solid};
}

void cast_at_ball(const Rays& rays, const Rect& area, int solid, Grid<RayHit>& hits) {
  // Along a row, the middle of the chord is linear in x and its squared half length quadratic.
  const double scale = 1 / dot(rays.toward, rays.toward);
  const double middle_step = -dot(rays.across, rays.toward) * scale;
  const double curve = middle_step * middle_step - dot(rays.across, rays.across) * scale;
  for (int y = area.y; y < area.bottom(); ++y) {
    const Vec3 start = rays.first + rays.across * area.x + rays.down * y;
    const double middle = -dot(start, rays.toward) * scale;
    const double first = middle * middle - (dot(start, start) - 1) * scale;
    const double slope = 2 * (middle * middle_step - dot(start, rays.across) * scale);
    for (int i = 0; i < area.width; ++i) {
      const double square = first + (slope + curve * i) * i;
      if (square <= 0) continue;
      keep_higher(hits(area.x + i, y), middle + middle_step * i + std::sqrt(square), solid);
    }
  }
}

/// A convex body as the rays see it. The height at which the ray of sample (x, y) crosses a face is
/// the dot product of that face with (x, y, 1).
class Hull {
 public:
  Hull(const Rays& rays, const std::vector<HalfSpace>& faces) {
    for (const auto& [normal, distance] : faces) {
      double slope = dot(normal, rays.toward);
      if (std::abs(slope) < 1e-7) slope = 1e-7;
      const Vec3 crossing{-dot(normal, rays.across), -dot(normal, rays.down),
                          distance - dot(normal, rays.first)};
      (slope > 0 ? fronts_ : backs_).push_back(crossing * (1 / slope));
    }
  }

  void cast(const Rect& area, int solid, Grid<RayHit>& hits) const {
    for (int y = area.y; y < area.bottom(); ++y) {
      const int left = first_inside(area.x, area.right(), 1, y);
      if (left == area.right()) continue;
      const int right = first_inside(area.right() - 1, left, -1, y);
      for (int x = left; x <= right; ++x) {
        keep_higher(hits(x, y), dot(lowest(fronts_, x, y, 1), sample(x, y)), solid);
      }
    }
  }

 private:
  static Vec3 sample(int x, int y) { return {1.0 * x, 1.0 * y, 1}; }

  /// With a `sign` of -1, the highest.
  static const Vec3& lowest(const std::vector<Vec3>& faces, int x, int y, double sign) {
    const Vec3 at = sample(x, y) * sign;
    return *std::ranges::min_element(faces, {}, [at](const Vec3& face) { return dot(face, at); });
  }

  /// `end` if there is none before it. A ray that misses does so between two faces, and so do all
  /// the rays up to where those two meet, which lets it skip them.
  [[nodiscard]] int first_inside(int x, int end, int step, int y) const {
    while ((end - x) * step > 0) {
      const Vec3 gap = lowest(backs_, x, y, -1) - lowest(fronts_, x, y, 1);
      const double miss = dot(gap, sample(x, y));
      if (miss <= 0) return x;
      if (gap.x * step >= 0) break;
      x += step * std::max(1, ceil_to_int(miss / std::abs(gap.x)));
    }
    return end;
  }

  std::vector<Vec3> fronts_;
  std::vector<Vec3> backs_;
};

}  // namespace

Rect RayGrid::bounds(const CompoundShape& shape) const {
  Rect all;
  for (const Primitive& solid : shape.solids()) all = unite(all, bounds_of(solid, *this));
  return all;
}

Grid<RayHit> cast_rays(const CompoundShape& shape, const RayGrid& lens, const Rect& area) {
  Grid<RayHit> hits(area.size());
  const Vec3 first = lens.ground(to_vec2(area.corner()) + Vec2{0.5, 0.5});
  for (int index = 0; index < count_of(shape.solids()); ++index) {
    const Primitive& solid = shape.solids()[to_size(index)];
    const SolidFrame frame(solid);
    const Rays rays{frame.point(first), frame.step(lens.ground({1, 0})),
                    frame.step(lens.ground({0, 1})), frame.step(lens.toward)};
    const Rect covered = intersect(bounds_of(solid, lens), area).moved(-area.corner());
    if (solid.faces.empty()) {
      cast_at_ball(rays, covered, index, hits);
    } else {
      Hull(rays, solid.faces).cast(covered, index, hits);
    }
  }
  return hits;
}

SolidFrame::SolidFrame(const Primitive& solid) : solid_(&solid) {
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
