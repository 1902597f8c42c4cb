#pragma once

#include <optional>

#include "iso/facet_drawer.hpp"
#include "iso/hills.hpp"
#include "iso/scenery.hpp"
#include "iso/stamp_drawer.hpp"

namespace rhomb::iso {

/// Draws scenery on *pages*: canvases that fit the cache. Each thread has its own.
class SceneryDrawer {
 public:
  /// Hills are drawn with rows from beside their page, so pages are tall.
  static constexpr Size page{384, 256};

  explicit SceneryDrawer(const Kernels& kernels)
      : kernels_(&kernels), hills_(kernels), facets_(kernels), stamps_(kernels) {}

  /// Draws over `background`, or without one over the canvas's colours. Its depths start anew.
  void draw(const Sight& sight, const Scenery& scenery, const DepthCanvas& canvas,
            std::optional<std::uint32_t> background);
  /// Finds the scenery of just that canvas. It lasts until the next call.
  const Scenery& gather(const Sight& sight, const Rect& area) {
    own_.gather(sight, area);
    return own_;
  }

 private:
  void clear(const DepthCanvas& canvas, std::optional<std::uint32_t> background) const;

  const Kernels* kernels_;
  HillDrawer hills_;
  FacetDrawer facets_;
  StampDrawer stamps_;
  Scenery own_;
  std::vector<DrawItem> ground_;
};

}  // namespace rhomb::iso
