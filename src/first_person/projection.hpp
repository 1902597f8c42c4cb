#pragma once

#include <algorithm>
#include <cstdint>

#include "rhomb/first_person_view.hpp"
#include "world/sectors/sectors.hpp"

namespace rhomb::first_person {

/// Something that changes evenly from column to column.
struct Ramp {
  [[nodiscard]] double at(int x) const { return start + step * x; }

  double start = 0;
  double step = 0;
};

/// From the world to the frame. Distances are in cells, and *nearness* is one over the distance
/// straight ahead.
struct Projection {
  /// Throws `Error` for an eye that cannot be.
  Projection(const world::Sectors& sectors, Size frame, const Eye& eye);

  /// To the right of the eye, and ahead of it. `away` is from `world::from_eye`.
  [[nodiscard]] Vec2 turned(Vec2 away) const {
    return Vec2{away.y * ahead.x - away.x * ahead.y, away.x * ahead.x + away.y * ahead.y} *
           (1.0 / Fixed::one);
  }
  /// The first column whose centre is not left of a point that is ahead.
  [[nodiscard]] int column_of(Vec2 point) const {
    const double x = std::clamp(centre.x + focal.x * point.x / point.y - 0.5, 0.0,
                                static_cast<double>(size.width));
    return size.width - static_cast<int>(size.width - x);
  }
  /// How far right the ray of each column goes for each cell ahead.
  [[nodiscard]] Ramp sideways() const { return {(0.5 - centre.x) / focal.x, 1 / focal.x}; }

  /// `light` is a room's, from 0 to 256.
  [[nodiscard]] Shade wall_shade(int light, double nearness) const {
    return shade(light, static_cast<int>(std::clamp(wall_fade * nearness, 0.0, 47.0)));
  }
  [[nodiscard]] Shade floor_shade(int light, double distance) const {
    return shade(light, 160 / (static_cast<int>(std::min(4 * distance, 127.0)) + 1));
  }
  [[nodiscard]] Shade shade(int light, int boost) const {
    const int level = std::clamp(2 * (30 - std::clamp(light >> 3, 0, 31)) - boost / 2, 0, 31);
    if (palette != nullptr) return {palette + std::ptrdiff_t{256} * level, 0};
    return {nullptr, 0xFF000000 | 0x010101 * static_cast<std::uint32_t>(255 - 8 * level)};
  }

  Size size;
  Position eye;
  std::optional<int> sector;
  double angle;
  Vec2 ahead;
  Vec2 centre;
  Vec2 focal;  ///< In pixels.
  double wall_fade;
  const std::uint32_t* palette;
  std::int64_t milliseconds;
};

}  // namespace rhomb::first_person
