#pragma once

#include <cstdint>

namespace rhomb {

/// Particles on a screen that share their rules, with 16 bits of fraction. Each array has room for
/// a whole vector past `count`.
struct Swarm {
  std::int32_t* x;
  std::int32_t* y;
  std::int32_t* speed_x;
  std::int32_t* speed_y;
  int count;
  std::int32_t right;  ///< The greatest x and y.
  std::int32_t bottom;
  std::int32_t gravity;
  /// With 8 bits of fraction: off the sides, the floor and the top.
  std::int32_t side_bounce;
  std::int32_t floor_bounce;
  std::int32_t top_bounce;

  friend bool operator==(const Swarm&, const Swarm&) = default;
};

}  // namespace rhomb
