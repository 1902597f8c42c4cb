#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

/// The same on every platform, which `CellHash` is not.
constexpr std::uint64_t seed_of(Cell cell) {
  return static_cast<std::uint64_t>(std::int64_t{cell.y} * 0x9E3779B1 + cell.x);
}

/// From 0 to 15.
constexpr std::uint8_t grain_at(Cell cell) {
  return static_cast<std::uint8_t>(scramble(seed_of(cell)) & 15);
}

}  // namespace rhomb
