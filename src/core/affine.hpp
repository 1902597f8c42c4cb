#pragma once

#include <array>

#include "core/trigonometry.hpp"
#include "core/vec3.hpp"

namespace rhomb {

/// Takes places from one space to another: it says where the three axes go, and the origin.
struct Affine {
  static constexpr Affine scaling(Vec3 by) { return {{{{by.x, 0, 0}, {0, by.y, 0}, up(by.z)}}}; }
  static constexpr Affine scaling(double by) { return scaling({by, by, by}); }
  /// About z, from +x toward +y.
  static Affine turn(double degrees) {
    const Vec2 way = direction_of(degrees);
    return {{{{way.x, way.y, 0}, {-way.y, way.x, 0}, up(1)}}};
  }

  [[nodiscard]] constexpr Vec3 turned(Vec3 step) const {
    return axes[0] * step.x + axes[1] * step.y + axes[2] * step.z;
  }
  [[nodiscard]] constexpr Vec3 operator()(Vec3 place) const { return turned(place) + offset; }
  /// Around the corners of a box.
  [[nodiscard]] Bounds3 around(const Bounds3& box) const {
    if (box.empty()) return box;
    const Vec3 middle = (*this)(box.middle());
    const Affine spread{{absolute(axes[0]), absolute(axes[1]), absolute(axes[2])}};
    return Bounds3{middle, middle}.grown(spread.turned(box.size() * 0.5));
  }
  [[nodiscard]] constexpr Affine operator*(const Affine& first) const {
    return {{turned(first.axes[0]), turned(first.axes[1]), turned(first.axes[2])},
            (*this)(first.offset)};
  }
  /// It is negative for a mirror.
  [[nodiscard]] constexpr double determinant() const {
    return dot(axes[0], cross(axes[1], axes[2]));
  }
  /// The most by which it stretches an axis.
  [[nodiscard]] double stretch() const {
    return std::max({length_of(axes[0]), length_of(axes[1]), length_of(axes[2])});
  }
  /// What turns the normals of surfaces. It does not keep their lengths.
  [[nodiscard]] constexpr Affine for_normals() const {
    const double sign = determinant() < 0 ? -1 : 1;
    return {{cross(axes[1], axes[2]) * sign, cross(axes[2], axes[0]) * sign,
             cross(axes[0], axes[1]) * sign}};
  }

  std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  Vec3 offset{};
};

}  // namespace rhomb
