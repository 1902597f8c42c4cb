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

void SceneryCache::move_to(const Rect& area, Size room) {
  if (area.width > window_.width || area.height > window_.height) {
    kept_ = {};
    window_ = grown(Rect::at({}, room), widest_margin);
    buffer_.resize(window_.width, Slide::buffer_rows(window_.height));
  }
  const Rect window{std::clamp(window_.x, area.right() - window_.width, area.x),
                    std::clamp(window_.y, area.bottom() - window_.height, area.y), window_.width,
                    window_.height};
  kept_ = intersect(kept_, area);
  const Slide slide(kept_.empty() ? Rect{} : window_, start_, window, buffer_.stride());
  buffer_.apply(slide);
  start_ = slide.start();
  window_ = window;
}

DepthCanvas SceneryCache::keep(const Sight& sight, const Rect& area, Size room,
                               SceneryPainter& painter, WorkerPool& pool) {
  if (std::exchange(level_, sight.level()) != sight.level()) invalidate();
  const Rect wanted = with_margin(area, kept_, margin_for(sight));
  move_to(wanted, room);
  const DepthCanvas canvas = buffer_.canvas(window_, start_);
  stale_.clear();
  if (kept_.empty()) changes_.forget();
  changes_.find(sight, kept_, stale_);
  subtract(wanted, kept_, stale_);
  simplify(stale_, wanted);
  // Nothing is kept if this throws.
  kept_ = {};
  for (const Rect& part : stale_) {
    painter.paint(sight, canvas.part(part), pool);
    if (is_lit_) painter.drawer.kernels().find_lit_depths(canvas.part(part));
  }
  kept_ = wanted;
  return canvas.part(area);
}

void SceneryCache::approach(const Sight& sight, const Rect& area, Size room, int calls,
                            SceneryPainter& painter, WorkerPool& pool) {
  Rect known = intersect(kept_, area);
  if (known.empty() || level_ != sight.level()) known = {area.x, area.y, 0, 0};
  const int height = known.height + ceil_div(area.height - known.height, calls);
  keep(sight, {area.x, std::min(known.y, area.bottom() - height), area.width, height}, room,
       painter, pool);
}

void SceneryCache::set_lit(bool is_lit, const Kernels& kernels) {
  if (!std::exchange(is_lit_, is_lit) && is_lit)
    kernels.find_lit_depths(buffer_.canvas(window_, start_).part(kept_));
}

}  // namespace rhomb::iso
