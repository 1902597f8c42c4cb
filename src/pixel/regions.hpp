#pragma once

#include <vector>

#include "rhomb/geometry.hpp"

namespace rhomb {

/// Of two that are not empty. It has no branch, for going through long lists.
inline bool meet(const Rect& a, const Rect& b) {
  return ((a.x - b.right()) & (b.x - a.right()) & (a.y - b.bottom()) & (b.y - a.bottom())) < 0;
}

/// Adds to `out` up to four rectangles that make up `whole` without `hole`.
void subtract(const Rect& whole, const Rect& hole, std::vector<Rect>& out);

/// Makes areas that need redrawing cheap to redraw: they still cover all that they did within
/// `view`, but many small ones become a few larger ones.
void simplify(std::vector<Rect>& areas, const Rect& view);

}  // namespace rhomb
