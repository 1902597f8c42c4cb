#pragma once

#include <vector>

#include "first_person/layer_memory.hpp"
#include "first_person/scene.hpp"
#include "first_person/sectors/portal_walk.hpp"
#include "pixel/kernels/kernels.hpp"

namespace rhomb::first_person {

/// Draws the walls, the sky, the floors and the ceilings of sectors, and so every pixel of a
/// canvas. Walls are drawn by columns into a layer, and then turned; floors go along the rows.
class SolidDrawer {
 public:
  void draw(const Scene& scene, const VisibleSet& seen, const BandBuffer& canvas,
            const Kernels& kernels, LayerMemory& memory);

 private:
  struct Job {
    const Scene& scene;
    const Projection& projection;
    const VisibleSet& seen;
    const BandBuffer& canvas;
    const Kernels& kernels;
  };

  void add_column(const Layer& layer, Point start, WallColumn column);
  void add_black(const Job& job, const Layer& layer, const Strip& strip);
  void add_sky(const Job& job, const Layer& layer, const Strip& strip);
  void draw_walls(const Job& job, const Layer& layer);
  void draw_planes(const Job& job);
  void draw_plane(const Job& job, std::span<const PlanePiece> pieces);

  std::vector<WallColumn> columns_;
  std::vector<PlanePiece> planes_;
  std::vector<int> starts_;
  std::vector<FloorSpan> spans_;
};

}  // namespace rhomb::first_person
