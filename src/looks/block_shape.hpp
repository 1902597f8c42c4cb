#pragma once

#include <cmath>

#include "looks/unprojector.hpp"

namespace rhomb::looks {

/// A box about the middle of its base, whose top may be a pitched roof.
struct BlockShape {
  enum class Ridge : std::uint8_t { none, along_x, along_y };

  /// Of its top over a place.
  [[nodiscard]] double height_at(Vec2 place) const {
    if (ridge == Ridge::none) return height;
    return height - pitch * (ridge == Ridge::along_x ? std::abs(place.y) / half.y
                                                     : std::abs(place.x) / half.x);
  }

  Vec2 half;
  double height = 0;
  double pitch = 0;  ///< By how much the eaves are lower.
  Ridge ridge = Ridge::none;
};

struct Fit {
  BlockShape shape;
  double overlap;  ///< Of the two outlines, as a share of their union.
};

/// The shape within a box whose outline is most like that of the art: a house is smaller than the
/// box around its eaves and its chimney. Unless another is clearly better, it is the box itself.
Fit fit_shape(const Unprojector& art, const BlockShape& box);

}  // namespace rhomb::looks
