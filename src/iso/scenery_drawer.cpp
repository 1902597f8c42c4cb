#include "iso/scenery_drawer.hpp"

namespace rhomb::iso {

void SceneryDrawer::clear(const DepthCanvas& canvas,
                          std::optional<std::uint32_t> background) const {
  for (int y = 0; y < canvas.area.height; ++y) {
    if (background)
      kernels_->fill(canvas.color + y * canvas.stride, canvas.area.width, *background);
    kernels_->fill_depths(canvas.front + y * canvas.stride, canvas.area.width, no_depth);
  }
}

void SceneryDrawer::draw(const Sight& sight, const Scenery& scenery, const DepthCanvas& canvas,
                         std::optional<std::uint32_t> background) {
  if (sight.world->heights.is_level()) {
    clear(canvas, background);
  } else {
    ground_.clear();
    scenery.for_each_in(Scenery::List::ground, ground_under(sight, canvas.area),
                        [&](const DrawItem& stamp) { ground_.push_back(stamp); });
    hills_.draw(sight, ground_, canvas, background);
  }
  const auto draw_all = [&](Scenery::List list, DepthUse use) {
    scenery.for_each_in(list, canvas.area,
                        [&](const DrawItem& stamp) { stamps_.add(stamp, canvas, use); });
    stamps_.flush(canvas, use);
  };
  draw_all(Scenery::List::painted, DepthUse::overwrite);
  facets_.draw_opaque(sight, scenery.facets, canvas);
  draw_all(Scenery::List::tested, DepthUse::test_and_write);
  facets_.draw_rest(sight, scenery.facets, canvas);
}

}  // namespace rhomb::iso
