#pragma once

#include <array>
#include <utility>
#include <vector>

#include "core/extent.hpp"
#include "pixel/coverage.hpp"

namespace rhomb {

/// The sides of a rectangle that has been through a transform.
using Border = std::array<Edge, 4>;

Border border_of(const Extent& area, const Transform& placement);
/// The first column of row `y` whose centre lies inside, and the first after those.
std::pair<int, int> columns_inside(const Border& border, int y);

/// Whether it takes the sides of a rectangle to rows and columns.
constexpr bool keeps_axes(const Transform& map) {
  return (map.x_axis.y == 0 && map.y_axis.x == 0) || (map.x_axis.x == 0 && map.y_axis.y == 0);
}

/// Two rectangles that share an edge get no pixel twice, and leave none out.
inline Rect pixels_centred_in(const Extent& area) {
  return Rect::from_edges(round_to_int(area.low.x), round_to_int(area.low.y),
                          round_to_int(area.high.x), round_to_int(area.high.y));
}

/// The pixels that may be drawn: those whose centres lie in each of several rectangles.
struct ClipRegion {
  static constexpr Rect everywhere =
      Rect::from_edges(-max_coordinate, -max_coordinate, max_coordinate, max_coordinate);

  void narrow(const Extent& area, const Transform& placement);
  /// As `columns_inside`, for a row within the bounds.
  [[nodiscard]] std::pair<int, int> columns(int y) const;
  [[nodiscard]] bool contains(Point pixel) const;
  friend bool operator==(const ClipRegion&, const ClipRegion&) = default;

  Rect bounds = everywhere;
  std::vector<Border> slanted{};  ///< The rectangles that the bounds do not stand for exactly.
};

}  // namespace rhomb
