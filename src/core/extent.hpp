#pragma once

#include <algorithm>
#include <limits>

#include "core/numbers.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

/// A rectangle with fractions, by its least and its greatest corner. It starts around nothing.
struct Extent {
  static constexpr double endless = std::numeric_limits<double>::infinity();

  Vec2 low{endless, endless};
  Vec2 high{-endless, -endless};

  static constexpr Extent of(const Rect& area) {
    return {to_vec2(area.corner()), to_vec2(area.corner()) + to_vec2(area.size())};
  }

  [[nodiscard]] constexpr bool empty() const { return !(low.x <= high.x && low.y <= high.y); }
  [[nodiscard]] constexpr bool meets(const Extent& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }
  [[nodiscard]] constexpr Extent grown(double by) const {
    return {low - Vec2{by, by}, high + Vec2{by, by}};
  }
  [[nodiscard]] constexpr Extent within(const Extent& other) const {
    return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
            {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
  }
  [[nodiscard]] constexpr Extent moved(Vec2 by) const { return {low + by, high + by}; }
  /// Where something of extent `reach` may stand and still meet this.
  [[nodiscard]] constexpr Extent reached_by(const Extent& reach) const {
    return {low - reach.high, high - reach.low};
  }
  /// Around the four corners after `transform`.
  [[nodiscard]] Extent through(const Transform& transform) const {
    Extent result;
    if (empty()) return result;
    for (const Vec2 p : {low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}}) {
      result.add(transform(p));
    }
    return result;
  }
  /// Every pixel that it touches.
  [[nodiscard]] Rect pixels() const {
    if (empty()) return {};
    return Rect::from_edges(floor_to_int(low.x), floor_to_int(low.y), ceil_to_int(high.x),
                            ceil_to_int(high.y));
  }

  constexpr void add(Vec2 p) { add({p, p}); }
  constexpr void add(const Extent& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
  }
};

}  // namespace rhomb
