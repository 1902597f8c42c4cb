#pragma once

#include <memory>

#include "iso/view_cache.hpp"
#include "pixel/commands.hpp"
#include "rhomb/lens.hpp"

namespace rhomb::iso {

/// A view's picture for a draw list, with nothing cached. It is drawn unscaled and then resampled,
/// so that no seams open between tiles.
class FreshPicture final : public BandPicture {
 public:
  FreshPicture(std::shared_ptr<ViewCache> studio, const Sight& sight, const Rect& area,
               const Lens& lens);

  [[nodiscard]] Bands bands_for(const Rect& area, int /*threads*/) const override {
    constexpr Size page = SceneryDrawer::page;
    return Bands(area, page.width * page.height, page.width);
  }
  void draw(const BandBuffer& canvas, std::optional<std::uint32_t> background,
            const Kernels& kernels) const override;

 private:
  void draw_unscaled(const DepthCanvas& canvas, std::optional<std::uint32_t> background,
                     ViewCache::BandMemory& easel) const;

  std::shared_ptr<ViewCache> studio_;
  Sight sight_;
  Lens lens_;
  // All that shows, if that is not too much to go through for each band.
  bool gathered_;
  Scenery scenery_;
  Figures figures_;
  Lighting lighting_;
};

}  // namespace rhomb::iso
