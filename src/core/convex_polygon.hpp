#pragma once

#include <span>
#include <vector>

#include "core/vec3.hpp"

// Convex polygons in space, as lists of their corners.
namespace rhomb {

/// Gives `kept` the part on which a linear measure is not negative.
template <typename Measure>
void clip(std::span<const Vec3> corners, const Measure& measure, std::vector<Vec3>& kept) {
  kept.clear();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec3 next = corners[i + 1 < corners.size() ? i + 1 : 0];
    const double here = measure(corners[i]);
    const double there = measure(next);
    if (here >= 0) kept.push_back(corners[i]);
    if ((here < 0) != (there < 0))
      kept.push_back(corners[i] + (next - corners[i]) * (here / (here - there)));
  }
}

/// Its normal, as long as its area is large.
inline Vec3 area_vector(std::span<const Vec3> corners) {
  Vec3 sum;
  for (std::size_t i = 2; i < corners.size(); ++i)
    sum = sum + cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return sum * 0.5;
}

}  // namespace rhomb
