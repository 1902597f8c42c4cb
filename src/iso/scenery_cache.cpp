#include "iso/scenery_cache.hpp"

#include <utility>

#include "pixel/regions.hpp"

namespace rhomb::iso {
namespace {

constexpr int widest_margin = 24;

/// Faces, and hills, cost much to set up for a thin strip, so they are drawn so many pixels at a
/// time.
int margin_for(const Sight& sight) {
  return sight.is_turned() ? widest_margin : sight.world->heights.is_level() ? 0 : 8;
}

/// An edge of an area that has passed that of what is kept takes a whole margin ahead of it.
Rect with_margin(const Rect& area, const Rect& kept, int margin) {
  if (intersect(area, kept).empty()) return grown(area, margin / 2);
  const auto outer = [&](int edge, int old) {
    return edge > old ? edge + margin : std::min(old, edge + margin);
  };
  return Rect::from_edges(-outer(-area.x, -kept.x), -outer(-area.y, -kept.y),
                          outer(area.right(), kept.right()), outer(area.bottom(), kept.bottom()));
}

}  // namespace

void SceneryCache::make_room(Size area, Size room) {
  if (area.width > room_.width || area.height > room_.height) {
    kept_ = {};
    rows_ = 0;
    room_ = grown(Rect::at({}, room), widest_margin).size();
    buffer_.resize(room_.width, Slide::buffer_rows(room_.height));
  }
  rows_ = std::max(rows_, Slide::buffer_rows(area.height));
}

DepthCanvas SceneryCache::keep(const Sight& sight, const Rect& area, Size room,
                               SceneryPainter& painter, WorkerPool& pool) {
  if (!is_like(sight)) invalidate();
  level_ = sight.level();
  heading_ = sight.heading->degrees;
  const Rect wanted = with_margin(area, kept_, margin_for(sight));
  make_room(wanted.size(), room);
  const Slide slide(kept_, start_, wanted, buffer_.stride(), rows_);
  buffer_.apply(slide);
  start_ = slide.start();
  kept_ = intersect(kept_, wanted);
  const DepthCanvas canvas = buffer_.canvas(wanted, start_);
  stale_.clear();
  if (kept_.empty()) changes_.forget();
  changes_.find(sight, kept_, stale_);
  subtract(wanted, kept_, stale_);
  simplify(stale_, wanted);
  // Nothing is kept if this throws.
  kept_ = {};
  painter.paint(sight, canvas, stale_, is_lit_, pool);
  kept_ = wanted;
  return canvas.part(area);
}

void SceneryCache::approach(const Sight& sight, const Rect& area, Size room, int calls,
                            SceneryPainter& painter, WorkerPool& pool) {
  make_room(area.size(), room);
  Rect known = intersect(kept_, area);
  if (known.empty() || !is_like(sight)) known = {area.x, area.y, 0, 0};
  const int height = known.height + ceil_div(area.height - known.height, calls);
  keep(sight, {area.x, std::min(known.y, area.bottom() - height), area.width, height}, room,
       painter, pool);
}

void SceneryCache::set_lit(bool is_lit, const Kernels& kernels) {
  if (!std::exchange(is_lit_, is_lit) && is_lit && !kept_.empty())
    kernels.find_lit_depths(buffer_.canvas(kept_, start_));
}

}  // namespace rhomb::iso
