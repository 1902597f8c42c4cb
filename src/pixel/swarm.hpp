#pragma once

#include <array>
#include <cstdint>

#include "pixel/band_buffer.hpp"

namespace rhomb {

/// A few particles on a screen. A million of them wait for memory, so they are small: `y` and
/// `speed_y` have 16 bits of fraction, but x and its speed have 6, and share a word.
struct alignas(64) Swarm {
  static constexpr int count = BandBuffer::line;
  static constexpr int speed_bits = 13;
  static constexpr int fraction_bits = 6;

  std::array<std::uint32_t, count> x_and_speed;
  std::array<std::int32_t, count> y;
  std::array<std::int32_t, count> speed_y;
};

struct SwarmRules {
  std::int32_t right;  ///< The greatest x and y.
  std::int32_t bottom;
  std::int32_t gravity;
  /// With 8 bits of fraction: off the sides, the floor and the top.
  std::int32_t side_bounce;
  std::int32_t floor_bounce;
  std::int32_t top_bounce;

  friend bool operator==(const SwarmRules&, const SwarmRules&) = default;
};

}  // namespace rhomb
