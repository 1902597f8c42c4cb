#pragma once

#include <utility>

#include "core/numbers.hpp"
#include "core/random.hpp"
#include "pixel/rows.hpp"
#include "rhomb/simulation.hpp"

// What particles on the screen and in the world have in common.
namespace rhomb::sim {

struct Launch {
  Offset velocity;
  int energy;
  std::size_t color;
};

/// Two draws are enough, with 21 bits for each number.
inline Launch launch(const Spray& spray, Random& random) {
  std::uint64_t bits = random.bits();
  const auto below = [&](std::int64_t count) {
    return static_cast<std::int64_t>(std::exchange(bits, bits >> 21) & 0x1FFFFF) * count >> 21;
  };
  const auto about = [&](Fixed middle, Fixed scatter) {
    return middle - scatter + Fixed::from_raw(below(2 * scatter.raw() + 1));
  };
  // The braces fix the order.
  const Offset velocity{about(spray.velocity.x, spray.scatter.x),
                        about(spray.velocity.y, spray.scatter.y),
                        about(spray.velocity.z, spray.scatter.z)};
  bits = random.bits();
  return {velocity, 1 + static_cast<int>(below(spray.energy)),
          to_size(below(count_of(spray.colors)))};
}

/// Premultiplied, and with no alpha if it is added.
inline std::uint32_t pixel_of(const Spray& spray, std::size_t color) {
  return pack_argb(spray.colors[color]) & (spray.additive ? ~alpha_bits : white_pixel);
}

/// How many an emitter gives off in one tick.
inline int share_of(int rate, std::int64_t tick) {
  constexpr int period = Simulation::ticks_per_second;
  return static_cast<int>(rate * (tick % period + 1) / period - rate * (tick % period) / period);
}

}  // namespace rhomb::sim
