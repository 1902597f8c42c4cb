#pragma once

#include <vector>

#include "iso/draw_items.hpp"
#include "pixel/kernels/kernels.hpp"

namespace rhomb::iso {

/// Draws stamps on a depth canvas in the order in which it is given them.
class StampDrawer {
 public:
  explicit StampDrawer(const Kernels& kernels) : kernels_(&kernels) {}

  /// The stamp meets the canvas. It may wait for `flush`, which is given the same canvas and use.
  void add(const DrawItem& stamp, const DepthCanvas& canvas, DepthUse use) {
    if (stamp.art == nullptr || stamp.blend != BlendMode::normal) return draw(stamp, canvas, use);
    DepthRun& run = runs_.emplace_back();
    run.chunks.place(*stamp.art->bitmap, stamp.corner, intersect(stamp.bounds, canvas.area),
                     canvas.area, stamp.factor);
    run.depths = stamp.art->depths.empty() ? nullptr : stamp.art->depths.data();
    run.base = stamp.depth;
    run.light = stamp.light;
  }
  void flush(const DepthCanvas& canvas, DepthUse use);

 private:
  void draw(const DrawItem& stamp, const DepthCanvas& canvas, DepthUse use);
  void draw_blended(const DrawItem& stamp, const DepthCanvas& canvas, DepthUse use) const;

  const Kernels* kernels_;
  std::vector<DepthRun> runs_;
};

}  // namespace rhomb::iso
