#pragma once

#include "core/random.hpp"
#include "pixel/rows.hpp"
#include "rhomb/simulation.hpp"

// What particles on the screen and in the world have in common.
namespace rhomb::sim {

struct Launch {
  Offset velocity;
  int energy;
  std::uint32_t pixel;
};

inline Launch launch(const Spray& spray, Random& random) {
  const auto about = [&](Fixed middle, Fixed scatter) {
    const auto most = static_cast<int>(scatter.raw());
    return middle + Fixed::from_raw(random.between(-most, most));
  };
  // The braces fix the order of the draws.
  Launch made{{about(spray.velocity.x, spray.scatter.x), about(spray.velocity.y, spray.scatter.y),
               about(spray.velocity.z, spray.scatter.z)},
              random.between(1, spray.energy),
              pack_argb(spray.colors[to_size(random.between(0, count_of(spray.colors) - 1))])};
  if (spray.additive) made.pixel &= ~alpha_bits;
  return made;
}

/// How many an emitter gives off in one tick.
inline int share_of(int rate, std::int64_t tick) {
  constexpr int period = Simulation::ticks_per_second;
  return static_cast<int>(rate * (tick % period + 1) / period - rate * (tick % period) / period);
}

}  // namespace rhomb::sim
