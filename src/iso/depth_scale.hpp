#pragma once

#include <algorithm>
#include <cstdint>

#include "rhomb/space.hpp"

namespace rhomb::iso {

/// Of all that shows at one pixel, the highest is the nearest. So depth is just height, which does
/// not change as the view scrolls.
constexpr int depth_per_cell = 256;

/// The odd depth at which something at that height is drawn.
inline int depth_of(Fixed z) {
  const std::int64_t steps =
      (z.raw() * (depth_per_cell / 2) + Fixed::one / 2) >> Fixed::fraction_bits;
  return static_cast<int>(std::clamp<std::int64_t>(2 * steps + 1, -INT16_MAX, INT16_MAX));
}

}  // namespace rhomb::iso
