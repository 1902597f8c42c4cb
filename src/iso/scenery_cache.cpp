#include "iso/scenery_cache.hpp"

#include <utility>

#include <fmt/core.h>

#include "pixel/regions.hpp"
#include "pixel/renderer_access.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"

namespace rhomb::iso {
namespace {

/// Faces, and hills, cost much to set up for a thin strip, so they are drawn so many pixels at a
/// time.
int margin_for(const Sight& sight) {
  return sight.is_turned() ? 24 : sight.world->heights.is_level() ? 0 : 8;
}

}  // namespace

void check_frame(Size size) {
  if (area_of(size) > 1 << 27)
    throw Error(
        fmt::format("a frame of {}x{} is past the limit of 2^27 pixels", size.width, size.height));
}

Rect SceneryCache::area_to_keep(const Rect& area, int margin) const {
  // Once the frame reaches an edge, all of the margin goes ahead of it.
  const auto along = [&](int first, int kept) {
    return first < kept ? first - margin : first > kept + margin ? first : kept;
  };
  return {along(area.x, shown_.x), along(area.y, shown_.y), area.width + margin,
          area.height + margin};
}

DepthCanvas SceneryCache::move_to(const Rect& area) {
  if (area.size() != shown_.size()) {
    shown_ = {};
    buffer_.resize(area.width, Slide::buffer_rows(area.height));
  }
  const Slide slide(shown_, start_, area, buffer_.stride());
  buffer_.apply(slide);
  start_ = slide.start();
  subtract(area, shown_, stale_);
  shown_ = area;
  return buffer_.canvas(area, start_);
}

ConstSurfaceView SceneryCache::show(const Sight& sight, const Rect& area, Renderer& renderer,
                                    std::optional<SpareFrame>& spare) {
  const Kernels& kernels = RendererAccess::kernels(renderer);
  WorkerPool& pool = RendererAccess::pool(renderer);
  if (!drawer_ || &drawer_->kernels() != &kernels) drawer_.emplace(kernels);

  check_frame(area.size());
  const DepthCanvas kept = move_to(area_to_keep(area, margin_for(sight)));
  const DepthCanvas canvas = kept.part(area);
  changes_.find(sight, kept.area, stale_);
  simplify(stale_, kept.area);
  Color background = sight.world->options.background;
  background.a = 255;
  pixels_drawn_ = 0;
  for (const Rect& part : stale_) {
    scenery_.gather(sight, part);
    drawer_->draw_scenery(sight, scenery_, kept.part(part), pack_argb(background), pool);
    pixels_drawn_ += area_of(part.size());
  }

  std::uint32_t* frame = canvas.color;
  figures_.gather(sight, area);
  lighting_.gather(sight, area, figures_);
  if (!std::exchange(was_lit_, !lighting_.is_plain())) stale_.assign(1, kept.area);
  for (const Rect& part : stale_) {
    if (was_lit_) kernels.find_lit_depths(kept.part(part));
  }
  stale_.clear();
  if (!figures_.empty() || !lighting_.is_plain()) {
    frame_.reserve(to_size(canvas.stride * area.height + 2 * DepthCanvas::padding));
    frame = frame_.data() + DepthCanvas::padding;
    drawer_->finish(lighting_, figures_, canvas, true, frame, pool);
    spare = {{frame, area.size(), 4 * canvas.stride, PixelFormat::xrgb8888}, frame_};
  }
  return {frame, area.size(), 4 * canvas.stride, PixelFormat::xrgb8888};
}

}  // namespace rhomb::iso
