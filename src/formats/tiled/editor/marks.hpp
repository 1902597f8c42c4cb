#pragma once

#include <vector>

#include "core/cell_geometry.hpp"
#include "pixel/text/typesetter.hpp"
#include "rhomb/draw_list.hpp"
#include "rhomb/tiled_object.hpp"

namespace rhomb::editor {

/// One stroke or one fill of the editor's drawing of a shape or a text.
struct ShapeMark {
  std::vector<Contour> contours;
  Color color;
  double line_width = 0;  ///< In pixels of the picture, whatever its scale. 0 for a fill.
  FillRule rule = FillRule::even_odd;
};

/// The widest line of any mark.
constexpr double widest_line = 8;

/// Back to front, about the object's position in the picture, and not yet rotated.
std::vector<ShapeMark> marks_of(const tiled::Object& object, Color color,
                                const CellGeometry& geometry, Typesetter& typesetter);

}  // namespace rhomb::editor
