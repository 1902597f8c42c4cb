#include "generator/ground/ground_set.hpp"
#include "generator/layout/plan.hpp"
#include "generator/noise.hpp"

namespace rhomb::generator {
namespace {

/// In cells, to the nearest water or clearing.
Grid<float> distance_from_lowland(const Plan& plan) {
  Grid<float> distance(plan.size, 1e4F);
  for_each_in(distance.bounds(), [&](int x, int y) {
    if (plan.use(x, y) != LandUse::wild || count_water(plan.corners(x, y)) > 0) distance(x, y) = 0;
  });
  limit_slope(distance, 1);
  return distance;
}

}  // namespace

void raise_hills(Plan& plan) {
  constexpr float steepest = 0.42F;
  const Grid<float> distance = distance_from_lowland(plan);
  Grid<float> heights(plan.size);
  for_each_in(heights.bounds(), [&](int x, int y) {
    const double inland = distance(x, y) - 1.5;
    if (inland <= 0) return;
    const double rolling = ease(-0.75, 0.65, fractal_noise(plan.seed + 1, x / 12.0, y / 12.0, 2));
    // The first hill from the shore is always high, so that even a small island has a peak.
    const double least = mix(3.6, 0.4, ease(12, 24, inland));
    heights(x, y) = static_cast<float>(mix(least, height_scale, rolling) *
                                       std::min(1.0, inland * mix(0.08, 0.12, rolling)));
  });
  limit_slope(heights, steepest);
  plan.heights = blurred(heights, 1);
  for_each_in(heights.bounds(), [&](int x, int y) {
    if (distance(x, y) < 1.5F) plan.heights(x, y) = 0;
  });
  limit_slope(plan.heights, steepest);
}

}  // namespace rhomb::generator
