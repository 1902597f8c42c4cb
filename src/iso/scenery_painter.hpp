#pragma once

#include <memory>
#include <vector>

#include "iso/scene_drawer.hpp"

namespace rhomb::iso {

/// Finds and draws scenery with the threads of a pool.
class SceneryPainter {
 public:
  explicit SceneryPainter(const Kernels& kernels) : drawer(kernels) {}

  void paint(const Sight& sight, const DepthCanvas& canvas, WorkerPool& pool);

  SceneDrawer drawer;
  std::int64_t pixels_drawn = 0;

 private:
  struct Worker {
    explicit Worker(const Kernels& kernels) : drawer(kernels) {}

    SceneDrawer drawer;
    Scenery scenery;
    WorkerPool alone{1};
  };

  Scenery scenery_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace rhomb::iso
