#pragma once

#include <cmath>

#include "rhomb/space.hpp"

namespace rhomb {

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

constexpr Vec3 to_vec3(Offset step) {
  return {step.x.to_double(), step.y.to_double(), step.z.to_double()};
}

constexpr Offset to_offset(Vec3 step) {
  return {step.x, step.y, step.z};
}

constexpr Vec3 to_vec3(Position place) {
  return to_vec3(place - Position{});
}

}  // namespace rhomb
