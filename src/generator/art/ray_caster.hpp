#pragma once

#include <array>

#include "generator/art/shape.hpp"
#include "generator/grid.hpp"

namespace rhomb::generator {

/// Parallel rays, one for each sample of a picture.
struct RayGrid {
  Vec3 toward{};  ///< Back along a ray. Its z is 1, so distance along a ray is height.
  Vec2 x_step{};  ///< How far the picture of a point moves for one cell along x.
  Vec2 y_step{};

  [[nodiscard]] Vec2 project(Vec3 p) const {
    return x_step * (p.x - toward.x * p.z) + y_step * (p.y - toward.y * p.z);
  }
  /// The point at height 0 that shows at `p`.
  [[nodiscard]] Vec3 ground(Vec2 p) const {
    const double scale = 1 / (x_step.x * y_step.y - x_step.y * y_step.x);
    return {(p.x * y_step.y - p.y * y_step.x) * scale, (p.y * x_step.x - p.x * x_step.y) * scale};
  }
  /// The samples that the shape may cover.
  [[nodiscard]] Rect bounds(const CompoundShape& shape) const;
};

/// The map's own view, with `samples` across each pixel.
constexpr RayGrid isometric_lens(double samples = 1) {
  return {{1, 1, 1}, {32 * samples, 16 * samples}, {-32 * samples, 16 * samples}};
}

/// What a ray meets first, coming from above.
struct RayHit {
  float height = 0;
  int solid = -1;  ///< -1: the ground.
};

/// Casts the rays of `area`. Whatever is under the ground is not seen.
Grid<RayHit> cast_rays(const CompoundShape& shape, const RayGrid& lens, const Rect& area);

/// Takes points of the world into a solid's own cube.
class SolidFrame {
 public:
  explicit SolidFrame(const Primitive& solid);

  [[nodiscard]] Vec3 step(Vec3 v) const {
    return {dot(rows_[0], v), dot(rows_[1], v), dot(rows_[2], v)};
  }
  [[nodiscard]] Vec3 point(Vec3 p) const { return step(p - solid_->centre); }
  /// The outward direction, in the world, at a point of the surface.
  [[nodiscard]] Vec3 normal(Vec3 p) const;

 private:
  const Primitive* solid_;
  std::array<Vec3, 3> rows_;
};

}  // namespace rhomb::generator
