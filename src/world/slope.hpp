#pragma once

#include <algorithm>

#include "core/trigonometry.hpp"
#include "rhomb/space.hpp"

namespace rhomb::world {

/// The way in which a ramp, a floor or a ceiling climbs, and where it starts and ends.
class Slope {
 public:
  Slope() = default;

  /// It has no length until it is stretched.
  explicit Slope(Fixed degrees) {
    const Vec2 way = direction_of(degrees.to_double());
    x_ = way.x;
    y_ = way.y;
  }

  void stretch_over(Position place) {
    low_ = std::min(low_, along(place));
    high_ = std::max(high_, along(place));
  }

  /// Where it starts, straight downhill from a place.
  [[nodiscard]] Position foot_of(Position place) const {
    return place + Offset{x_, y_, 0} * (low_ - along(place));
  }

  /// How much of a rise it has made at the highest point of a disc; with a negative radius, at the
  /// lowest. Past its ends it holds level.
  [[nodiscard]] Fixed part_of(Fixed rise, Position centre, Fixed radius = 0) const {
    if (rise == 0) return 0;
    const Fixed covered = along(centre) - low_ + (rise > 0 ? radius : -radius);
    if (covered >= high_ - low_) return rise;
    return covered <= 0 ? 0 : rise * covered / (high_ - low_);
  }

 private:
  [[nodiscard]] Fixed along(Position place) const { return place.x * x_ + place.y * y_; }

  Fixed x_ = 1;
  Fixed y_;
  Fixed low_ = 1 << 28;
  Fixed high_ = -(1 << 28);
};

}  // namespace rhomb::world
