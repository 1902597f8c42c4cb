#include "iso/scenery_cache.hpp"

#include <fmt/core.h>

#include "pixel/regions.hpp"
#include "pixel/renderer_access.hpp"
#include "pixel/rows.hpp"
#include "rhomb/error.hpp"

namespace rhomb::iso {

DepthCanvas SceneryCache::move_to(const Rect& area) {
  if (area.size() != shown_.size()) {
    if (area_of(area.size()) > 1 << 27) {
      throw Error(fmt::format("a frame of {}x{} is past the limit of 2^27 pixels", area.width,
                              area.height));
    }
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

ConstSurfaceView SceneryCache::show(const Sight& sight, const Rect& area, Renderer& renderer) {
  const Kernels& kernels = RendererAccess::kernels(renderer);
  WorkerPool& pool = RendererAccess::pool(renderer);
  if (!drawer_ || &drawer_->kernels() != &kernels) drawer_.emplace(kernels);

  const DepthCanvas canvas = move_to(area);
  changes_.find(sight, area, stale_);
  simplify(stale_, area);
  Color background = sight.world->options.background;
  background.a = 255;
  pixels_drawn_ = 0;
  for (const Rect& part : stale_) {
    scenery_.gather(sight, part);
    drawer_->draw_scenery(sight, scenery_, canvas.part(part), pack_argb(background), pool);
    pixels_drawn_ += area_of(part.size());
  }
  stale_.clear();

  std::uint32_t* frame = canvas.color;
  figures_.gather(sight, area);
  lighting_.gather(sight, area, figures_);
  if (!figures_.empty() || !lighting_.is_plain()) {
    frame_.reserve(to_size(canvas.stride * area.height + 2 * DepthCanvas::padding));
    frame = frame_.data() + DepthCanvas::padding;
    drawer_->finish(lighting_, figures_, canvas, true, frame, pool);
  }
  return {frame, area.size(), 4 * canvas.stride, PixelFormat::xrgb8888};
}

}  // namespace rhomb::iso
