#include "iso/scenery_painter.hpp"

#include "pixel/rows.hpp"

namespace rhomb::iso {

void SceneryPainter::paint(const Sight& sight, const DepthCanvas& canvas, WorkerPool& pool) {
  // From far off a pixel may be a cell, and to find what shows is most of the work.
  constexpr Size page{512, 64};
  Color background = sight.world->options.background;
  background.a = 255;
  const Rect& area = canvas.area;
  pixels_drawn += area_of(area.size());
  if (sight.level() < 2) {
    scenery_.gather(sight, area);
    return drawer.draw_scenery(sight, scenery_, canvas, pack_argb(background), pool);
  }
  while (count_of(workers_) < pool.size())
    workers_.push_back(std::make_unique<Worker>(drawer.kernels()));
  pool.run(ceil_div(area.height, page.height), [&](int row, int worker) {
    Worker& own = *workers_[to_size(worker)];
    for (int x = area.x; x < area.right(); x += page.width) {
      const Rect part = intersect(area, Rect::at({x, area.y + row * page.height}, page));
      own.scenery.gather(sight, part);
      own.drawer.draw_scenery(sight, own.scenery, canvas.part(part), pack_argb(background),
                              own.alone);
    }
  });
}

}  // namespace rhomb::iso
