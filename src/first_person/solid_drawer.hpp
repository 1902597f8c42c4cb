#pragma once

#include <vector>

#include "first_person/portal_walk.hpp"
#include "pixel/kernels/kernels.hpp"

namespace rhomb::first_person {

/// Draws walls, sky, floors and ceilings, and so every pixel of a canvas. Walls are drawn by
/// columns into memory that holds them so, and then turned; floors go along the rows.
class SolidDrawer {
 public:
  void draw(const world::Sectors& sectors, const Projection& projection, const Sighting& seen,
            const Canvas& canvas, const Kernels& kernels);

 private:
  struct Job {
    const world::Sectors& sectors;
    const Projection& projection;
    const Sighting& seen;
    const Canvas& canvas;
    const Kernels& kernels;
  };

  void add_column(const Job& job, int x, int top, WallColumn column);
  void add_plain(const Job& job, const Strip& strip, std::uint32_t pixel);
  void add_sky(const Job& job, const Strip& strip);
  void draw_walls(const Job& job);
  void draw_planes(const Job& job);
  void draw_plane(const Job& job, std::span<const PlanePiece> pieces);

  std::vector<std::uint32_t> memory_;
  std::ptrdiff_t stride_ = 0;
  std::vector<std::pair<int, int>> rows_used_;  // In each group of columns.
  std::vector<WallColumn> columns_;
  std::vector<PlanePiece> planes_;
  std::vector<int> starts_;
  std::vector<FloorSpan> spans_;
};

}  // namespace rhomb::first_person
