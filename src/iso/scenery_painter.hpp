#pragma once

#include <deque>

#include "core/worker_pool.hpp"
#include "iso/scenery_drawer.hpp"

namespace rhomb::iso {

/// Finds and draws the scenery of a canvas of any size, with the threads of a pool.
class SceneryPainter {
 public:
  explicit SceneryPainter(const Kernels& own_kernels) : kernels(own_kernels) {}

  /// Draws some parts of the canvas. If it is to be lit, this also finds the depths for that.
  void paint(const Sight& sight, const DepthCanvas& canvas, std::span<const Rect> parts,
             bool is_lit, WorkerPool& pool);

  const Kernels& kernels;
  std::int64_t pixels_drawn = 0;

 private:
  std::deque<Scenery> sceneries_;  // By part.
  std::deque<SceneryDrawer> drawers_;
};

}  // namespace rhomb::iso
