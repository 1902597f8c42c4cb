#include "core/srgb.hpp"

#include <algorithm>
#include <array>

namespace rhomb {

double from_srgb(double byte) {
  const double shown = byte / 255;
  if (shown <= 0.04045) return shown / 12.92;
  // The power 2.4 is a square times its fifth root, which Newton's method finds.
  const double square = (shown + 0.055) * (shown + 0.055) / (1.055 * 1.055);
  double root = 1;
  for (int step = 0; step < 24; ++step)
    root = (4 * root + square / (root * root * root * root)) / 5;
  return square * root;
}

std::uint32_t to_srgb(double linear) {
  static const std::array<double, 255> steps = [] {
    std::array<double, 255> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = from_srgb(static_cast<double>(i) + 0.5);
    return all;
  }();
  return static_cast<std::uint32_t>(std::ranges::lower_bound(steps, linear) - steps.begin());
}

}  // namespace rhomb
