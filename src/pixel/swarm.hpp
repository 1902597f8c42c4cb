#pragma once

#include <array>
#include <cstdint>

namespace rhomb {

/// Some particles on a screen. Places and speeds have 16 bits of fraction.
struct alignas(64) Swarm {
  static constexpr int most = 256;

  // A *dot* is a particle as it is plotted: its colour's number, its row in its strip, and its
  // column.
  static constexpr int column_bits = 13;
  static constexpr int row_bits = 6;
  static constexpr int color_shift = column_bits + row_bits;
  /// The dead go to this strip, which is past all others.
  static constexpr int no_strip = 1 << (column_bits - row_bits);

  std::array<std::int32_t, most> x;
  std::array<std::int32_t, most> y;
  std::array<std::int32_t, most> speed_x;
  std::array<std::int32_t, most> speed_y;
  std::array<std::uint32_t, most> tags;  ///< The tick of death, over the colour's number.
  int count;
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
