#pragma once

#include <cmath>

#include "pixel/texture.hpp"
#include "rhomb/error.hpp"

namespace rhomb::iso {

/// Between the 16 headings at which a camera rests.
constexpr double heading_step = 22.5;

inline bool is_at_rest(double degrees) {
  return std::fmod(degrees, heading_step) == 0;
}

/// From 0 to below 360, in whole 64ths of a degree. Throws `Error` if it is not finite.
inline double settled_heading(double degrees) {
  constexpr int steps = 64;
  if (!std::isfinite(degrees)) throw Error("a heading must be a finite number of degrees");
  return 1.0 * wrapped(std::fmod(degrees, 360) * steps + 0.5, 360 * steps) / steps;
}

}  // namespace rhomb::iso
