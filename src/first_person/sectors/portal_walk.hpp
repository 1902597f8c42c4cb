#pragma once

#include <vector>

#include "first_person/projection.hpp"

namespace rhomb::first_person {

/// Some columns, each from one row down to another. The rows are in `VisibleSet::rows`, at `top +
/// x` and `bottom + x`.
struct Strip {
  int left;
  int right;
  int top;
  int bottom;
};

struct WallPiece {
  Strip strip;
  int material;  ///< It may be none.
  int light;
  int convex;
  const world::Convex::Edge* edge;
  Gradient inverse_depth;
  Gradient along;  ///< Cells along the texture, times nearness.
  double hung;     ///< The height of the texture's top above the eye.
  double scale;    ///< Of the texture.
};

/// Of a floor or a ceiling.
struct PlanePiece {
  Strip strip;
  int material;
  int light;
  Fixed height;
  Gradient far;  ///< The nearness of its far edge.
};

/// Empty space: whatever is nearer than `far` may show in this strip.
struct Pane {
  Strip strip;
  Gradient far;
};

/// What shows in part of a frame. The walls, the planes and the sky cover each pixel exactly once.
struct VisibleSet {
  [[nodiscard]] int top(const Strip& strip, int x) const { return rows[to_size(strip.top + x)]; }
  [[nodiscard]] int bottom(const Strip& strip, int x) const {
    return rows[to_size(strip.bottom + x)];
  }

  /// Calls `visit(x, top, bottom)` for each column of a strip that has pixels in an area.
  template <typename Visit>
  void for_each_column(const Strip& strip, const Rect& area, const Visit& visit) const {
    for (int x = std::max(strip.left, area.x); x < std::min(strip.right, area.right()); ++x) {
      const int first = std::max(top(strip, x), area.y);
      const int end = std::min(bottom(strip, x), area.bottom());
      if (first < end) visit(x, first, end);
    }
  }

  std::vector<int> rows;
  std::vector<WallPiece> walls;
  std::vector<PlanePiece> planes;
  std::vector<Strip> sky;
  std::vector<WallPiece> see_through;
  std::vector<Pane> panes;
};

/// Finds what shows by walking from the eye's sector through the openings.
///
/// A column belongs to an edge by where the edge's two corners are projected, and neighbouring
/// edges share a corner, so no column is lost or taken twice.
class PortalWalk {
 public:
  /// The eye is in a sector.
  const VisibleSet& look(const Projection& projection, const Rect& area);

 private:
  struct PortalWindow {
    int convex;
    Strip strip;
  };
  /// An edge that faces the eye, within a window.
  struct Face {
    const world::Convex::Edge* edge;
    int convex;
    const world::Room* room;
    const world::Side* side;
    Strip strip;
    Gradient inverse_depth;
    Gradient along;
  };

  void visit(const PortalWindow& window);
  [[nodiscard]] Face face_of(const PortalWindow& window, const world::Convex::Edge& edge,
                             Strip strip, Vec2 from, Vec2 to) const;
  void close(const Face& face);
  void open(const Face& face);
  /// The rows at which a height shows on the face, held between two others.
  int rows_at(const Face& face, Fixed height, int top, int bottom);
  void add_plane(const Face& face, int top, int bottom, bool is_floor);
  [[nodiscard]] WallPiece wall(const Face& face, int top, int bottom, world::Side::Part part,
                               const world::Room& beyond) const;
  void add_see_through(const Face& face, Strip strip, const world::Room& beyond);
  [[nodiscard]] bool trim(Strip& strip) const;

  const world::Sectors* sectors_ = nullptr;
  const Projection* projection_ = nullptr;
  VisibleSet found_;
  std::size_t rows_used_ = 0;
  std::vector<PortalWindow> waiting_;
};

}  // namespace rhomb::first_person
