#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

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

inline double length_of(Vec3 a) {
  return std::sqrt(dot(a, a));
}

inline Vec3 absolute(Vec3 a) {
  return {std::abs(a.x), std::abs(a.y), std::abs(a.z)};
}

inline Vec3 unit(Vec3 a) {
  return a * (1 / std::sqrt(dot(a, a) + 1e-18));
}

/// A box of any size.
struct Bounds3 {
  /// Around nothing, until something is added.
  static constexpr Bounds3 none() {
    constexpr double endless = std::numeric_limits<double>::infinity();
    return {{endless, endless, endless}, {-endless, -endless, -endless}};
  }
  /// Stands on the ground, centred on `foot`.
  static constexpr Bounds3 standing(Vec3 size, Vec3 foot = {}) {
    return {foot - Vec3{size.x / 2, size.y / 2, 0}, foot + Vec3{size.x / 2, size.y / 2, size.z}};
  }

  [[nodiscard]] constexpr bool empty() const { return !(low.x <= high.x); }
  [[nodiscard]] constexpr Vec3 size() const { return high - low; }
  [[nodiscard]] constexpr Vec3 middle() const { return (low + high) * 0.5; }
  [[nodiscard]] constexpr Bounds3 moved(Vec3 by) const { return {low + by, high + by}; }
  [[nodiscard]] constexpr Bounds3 grown(Vec3 by) const { return {low - by, high + by}; }
  /// The bits of a corner's number say whether it is high in x, in y and in z.
  [[nodiscard]] constexpr std::array<Vec3, 8> corners() const {
    return {{low,
             {high.x, low.y, low.z},
             {low.x, high.y, low.z},
             {high.x, high.y, low.z},
             {low.x, low.y, high.z},
             {high.x, low.y, high.z},
             {low.x, high.y, high.z},
             high}};
  }
  /// The step to its nearest point.
  [[nodiscard]] Vec3 seen_from(Vec3 place) const {
    return Vec3{std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y),
                std::clamp(place.z, low.z, high.z)} -
           place;
  }
  [[nodiscard]] bool is_within(double radius, Vec3 place) const {
    const Vec3 gap = seen_from(place);
    return dot(gap, gap) < radius * radius;
  }

  constexpr void add(const Bounds3& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y),
           std::min(low.z, other.low.z)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y),
            std::max(high.z, other.high.z)};
  }
  constexpr void add(Vec3 place) { add(Bounds3{place, place}); }

  Vec3 low{};
  Vec3 high{};
};

using Float3 = std::array<float, 3>;

constexpr Float3 to_float3(Vec3 own) {
  return {static_cast<float>(own.x), static_cast<float>(own.y), static_cast<float>(own.z)};
}

constexpr Vec3 from_floats(Float3 own) {
  return {own[0], own[1], own[2]};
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

constexpr Box to_box(const Bounds3& bounds) {
  return {Position{} + to_offset(bounds.low), Position{} + to_offset(bounds.high)};
}

}  // namespace rhomb
