#pragma once

#include <algorithm>
#include <cstdint>

#include "core/vec3.hpp"

namespace rhomb::generator {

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

}  // namespace rhomb::generator
