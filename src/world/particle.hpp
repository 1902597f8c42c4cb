#pragma once

#include <cstdint>

#include "rhomb/space.hpp"

namespace rhomb::world {

struct Particle {
  /// Where views show it, when they are `lag` of a tick behind.
  [[nodiscard]] Position shown(Fixed lag) const { return position - last_step * lag; }

  Position position{};
  Offset last_step{};
  std::uint32_t pixel = 0;  ///< Premultiplied. With no alpha it is added.
  int size = 1;

  // Views need only what is above.
  Offset velocity{};
  int energy = 0;
  Fixed gravity{};
  Offset bounce{};  ///< Off a side, a floor and a ceiling.
};

}  // namespace rhomb::world
