#pragma once

#include <optional>
#include <vector>

#include "core/large_array.hpp"
#include "core/worker_pool.hpp"
#include "iso/facet_drawer.hpp"
#include "iso/figures.hpp"
#include "iso/hills.hpp"
#include "iso/lighting.hpp"
#include "iso/scenery.hpp"
#include "pixel/bands.hpp"
#include "pixel/stretch.hpp"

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
  /// The same, but each band goes through a stretch, whose source the canvas is, to `result`.
  void finish(const Lighting& lighting, const Figures& figures, const DepthCanvas& canvas,
              const Stretch& stretch, std::uint32_t* result, WorkerPool& pool);

 private:
  struct alignas(64) Worker {
    HillDrawer hills;
    FacetDrawer facets;
    std::vector<DepthRun> runs{};
    LargeArray<std::uint32_t> band{};
    std::vector<std::uint32_t> rows{};
  };
  struct Pass {
    const std::vector<DrawItem>* stamps;
    DepthUse use;
  };

  /// The bands count from the canvas's corner, and each is drawn with `overlap` rows of the next.
  /// In each, `prepare` comes first and `after` follows each pass. The dots come with the last.
  template <typename Prepare, typename After>
  void draw_bands(const std::array<Pass, 2>& passes, const std::vector<Figures::Dot>& dots,
                  const DepthCanvas& canvas, int band_pixels, int overlap, WorkerPool& pool,
                  const Prepare& prepare, const After& after);
  void clear(const DepthCanvas& canvas, std::optional<std::uint32_t> background) const;
  void draw_blended(const DrawItem& stamp, const DepthCanvas& canvas, DepthUse use) const;

  const Kernels* kernels_;
  std::vector<Worker> workers_;
  std::array<BandBins, 3> bins_;  // Of the passes, and the dots.
};

}  // namespace rhomb::iso
