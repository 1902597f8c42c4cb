#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace rhomb::generator {

/// A place or a step in cells, with z upward.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator*(Vec3 a, Vec3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
  friend constexpr Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
};

constexpr Vec3 up(double z) {
  return {0, 0, z};
}

constexpr double dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Vec3 unit(Vec3 a) {
  return a * (1 / std::sqrt(dot(a, a) + 1e-18));
}

template <typename Value>
constexpr Value mix(Value from, Value to, double share) {
  return from + (to - from) * share;
}

/// 0 at `from` and 1 at `to`, level beyond them and smooth between.
constexpr double ease(double from, double to, double value) {
  const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

/// Red, green and blue from 0 to 1, as a screen shows them.
using Rgb = Vec3;

constexpr Rgb rgb(std::uint32_t hex) {
  return {(hex >> 16) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0};
}

struct Box {
  Vec3 low{};
  Vec3 high{};

  /// Stands on the ground, centred on `foot`.
  static constexpr Box standing(Vec3 size, Vec3 foot = {}) {
    return {foot - Vec3{size.x / 2, size.y / 2, 0}, foot + Vec3{size.x / 2, size.y / 2, size.z}};
  }
  [[nodiscard]] constexpr Box moved(Vec3 by) const { return {low + by, high + by}; }
};

}  // namespace rhomb::generator
