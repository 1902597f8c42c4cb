#pragma once

#include <deque>
#include <vector>

#include "core/large_array.hpp"
#include "core/worker_pool.hpp"
#include "iso/figures.hpp"
#include "iso/lighting.hpp"
#include "iso/stamp_drawer.hpp"
#include "pixel/bands.hpp"
#include "pixel/stretch.hpp"

namespace rhomb::iso {

/// Makes a frame of some scenery: it lights that, and draws the figures against it. Use it from one
/// thread at a time.
class FigureDrawer {
 public:
  /// Where the frame goes.
  struct Target {
    /// It has the stride of the stretch, or else of the canvas. It may be the canvas's own colours.
    std::uint32_t* frame;
    const Stretch* stretch = nullptr;  ///< The canvas is its source.
    bool has_background = true;
  };

  explicit FigureDrawer(const Kernels& kernels) : kernels_(&kernels) {}

  void draw(const Lighting& lighting, const Figures& figures, const DepthCanvas& canvas,
            const Target& target, WorkerPool& pool);

 private:
  struct alignas(64) Worker {
    StampDrawer stamps;
    LargeArray<std::uint32_t> band{};
    std::vector<std::uint32_t> rows{};
  };

  void draw_figures(const Figures& figures, int row, const DepthCanvas& band, Worker& worker) const;

  const Kernels* kernels_;
  std::deque<Worker> workers_;
  BandBins sorted_;
  BandBins silhouettes_;
  BandBins dots_;
  BandBins patches_;
};

}  // namespace rhomb::iso
