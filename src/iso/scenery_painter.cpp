#include "iso/scenery_painter.hpp"

#include "pixel/rows.hpp"

namespace rhomb::iso {

void SceneryPainter::paint(const Sight& sight, const DepthCanvas& canvas,
                           std::span<const Rect> parts, bool is_lit, WorkerPool& pool) {
  if (parts.empty()) return;
  Rect all;
  for (const Rect& part : parts) {
    all = unite(all, part);
    pixels_drawn += area_of(part.size());
  }
  // From far off a pixel may be a cell, and to find what shows is most of the work.
  const bool is_far = sight.level() >= 2;
  sceneries_.resize(std::max(sceneries_.size(), parts.size()));
  pool.run(is_far ? 0 : count_of(parts), [&](int part, int /*worker*/) {
    sceneries_[to_size(part)].gather(sight, parts[to_size(part)]);
  });
  while (count_of(drawers_) < pool.size()) drawers_.emplace_back(kernels);
  // Kernels write beside their rows, so threads share a canvas by rows.
  const int tallest = is_far ? 64 : std::max(SceneryDrawer::page.height / pool.size(), 64);
  const int rows = std::clamp(ceil_div(all.height, pool.size()), 8, tallest);
  pool.run(ceil_div(all.height, rows), [&](int index, int worker) {
    SceneryDrawer& drawer = drawers_[to_size(worker)];
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const Rect band = intersect(parts[part], {all.x, all.y + index * rows, all.width, rows});
      if (band.empty()) continue;
      const int width = ceil_div(band.width, ceil_div(band.width, SceneryDrawer::page.width));
      for (int x = band.x; x < band.right(); x += width) {
        const DepthCanvas page = canvas.part(intersect(band, {x, band.y, width, band.height}));
        drawer.draw(sight, is_far ? drawer.gather(sight, page.area) : sceneries_[part], page,
                    pack_argb(opaque_background(*sight.world)));
        if (is_lit) kernels.find_lit_depths(page);
      }
    }
  });
}

}  // namespace rhomb::iso
