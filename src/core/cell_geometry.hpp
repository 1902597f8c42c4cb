#pragma once

#include <functional>

#include "core/extent.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/grid_layout.hpp"

namespace rhomb {

/// Cells that follow each other in the order of drawing.
struct CellRun {
  Cell first;
  Cell step;
  int count = 0;
};

/// Where a grid's cells lie in Tiled's picture of it. A cell's *anchor* is the bottom left corner
/// of the rectangle around it, which is where the bottom left corner of its tile goes.
class CellGeometry {
 public:
  /// `rows` is the map's height in cells, which says where a diamond map's top corner is.
  CellGeometry(const GridLayout& layout, int rows);

  [[nodiscard]] const GridLayout& layout() const { return layout_; }
  /// The rectangle around one cell. A staggered grid rounds its tiles down to fit together.
  [[nodiscard]] Size cell_size() const { return cell_; }

  [[nodiscard]] Vec2 anchor(Cell cell) const {
    const double x = cell.x;
    const double y = cell.y;
    if (!staggered_) return origin_ + across_ * x + down_ * y;
    return origin_ + across_ * x + down_ * y + (is_offset(cell) ? stagger_ : Vec2{});
  }
  /// Whether the cell is in one of a staggered grid's offset rows or columns.
  [[nodiscard]] bool is_offset(Cell cell) const {
    return ((layout_.staggers_x ? cell.x : cell.y) & 1) != static_cast<int>(layout_.staggers_even);
  }

  /// The picture of a range of cells, as Tiled frames it.
  [[nodiscard]] Extent bounds(const CellRange& cells) const;
  /// From the pixels in which Tiled stores objects to those of the picture.
  [[nodiscard]] Transform from_object_space() const;

  /// Goes, in the order of drawing, over those `cells` whose anchors are in `anchors`, and perhaps
  /// a few beside them. The work does not depend on how many other cells there are.
  void for_each_run(const Extent& anchors, const CellRange& cells,
                    const std::function<void(const CellRun&)>& visit) const;

 private:
  [[nodiscard]] CellRun clipped(CellRun run, const Extent& anchors) const;
  [[nodiscard]] std::pair<int, int> rows_near(const Extent& anchors, const CellRange& cells) const;

  GridLayout layout_;
  bool staggered_;
  Size cell_;
  Vec2 origin_;  // The anchor of cell (0, 0), stagger aside.
  Vec2 across_;
  Vec2 down_;
  Vec2 stagger_;
};

}  // namespace rhomb
