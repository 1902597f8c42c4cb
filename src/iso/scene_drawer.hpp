#pragma once

#include <optional>
#include <vector>

#include "core/worker_pool.hpp"
#include "iso/facet_drawer.hpp"
#include "iso/figures.hpp"
#include "iso/hills.hpp"
#include "iso/lighting.hpp"
#include "iso/scenery.hpp"
#include "pixel/bands.hpp"

namespace rhomb::iso {

/// Draws a world onto depth canvases. Use it from one thread at a time.
class SceneDrawer {
 public:
  explicit SceneDrawer(const Kernels& kernels) : kernels_(&kernels) {}

  [[nodiscard]] const Kernels& kernels() const { return *kernels_; }

  /// Draws over `background`, or without one over the canvas's colours. Its depths start anew.
  void draw_scenery(const Sight& sight, const Scenery& scenery, const DepthCanvas& canvas,
                    std::optional<std::uint32_t> background, WorkerPool& pool);
  /// Lights the scenery of `canvas` and draws the figures against it, into `frame`. That has its
  /// stride and is given its colours first, or is those very colours.
  void finish(const Lighting& lighting, const Figures& figures, const DepthCanvas& canvas,
              bool has_background, std::uint32_t* frame, WorkerPool& pool);

 private:
  struct alignas(64) Worker {
    HillDrawer hills;
    FacetDrawer facets;
    std::vector<DepthRun> runs{};
  };
  struct Pass {
    const std::vector<DrawItem>* stamps;
    DepthUse use;
  };

  /// In each band, `prepare` comes first and `after` follows each pass.
  template <typename Prepare, typename After>
  void draw_bands(const std::array<Pass, 2>& passes, const DepthCanvas& canvas, int band_pixels,
                  WorkerPool& pool, const Prepare& prepare, const After& after);
  void clear(const DepthCanvas& canvas, std::optional<std::uint32_t> background) const;
  void draw_blended(const DrawItem& stamp, const DepthCanvas& canvas, DepthUse use) const;

  const Kernels* kernels_;
  std::vector<Worker> workers_;
  std::array<BandBins, 2> bins_;
};

}  // namespace rhomb::iso
