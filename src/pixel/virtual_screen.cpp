#include "rhomb/virtual_screen.hpp"

#include "core/numbers.hpp"
#include "pixel/regions.hpp"
#include "pixel/slide.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

VirtualScreen::VirtualScreen(Color background, PixelFormat format)
    : background_(background), format_(format) {
  if (format == PixelFormat::mono) throw Error("a virtual screen cannot have one bit a pixel");
}

void VirtualScreen::invalidate(const Rect& area) {
  const Rect shown = intersect(area, shown_);
  if (!shown.empty()) stale_.push_back(shown);
}

void VirtualScreen::invalidate() {
  stale_.assign(1, shown_);
}

SurfaceView VirtualScreen::move_to(const Rect& view) {
  if (view.size() != shown_.size()) {
    buffer_ = Surface({view.width, Slide::buffer_rows(view.height)}, format_);
    shown_ = {};
  }
  const SurfaceView memory = buffer_;
  const std::size_t pixel_bytes = row_bytes(format_, 1);
  const Slide slide(shown_, start_, view, memory.pitch() / static_cast<std::ptrdiff_t>(pixel_bytes),
                    memory.size().height);
  slide.apply(memory.row(0), pixel_bytes);
  start_ = slide.start();
  subtract(view, shown_, stale_);
  shown_ = view;
  return {memory.row(0) + to_size(start_) * pixel_bytes, view.size(), memory.pitch(), format_};
}

ConstSurfaceView VirtualScreen::show(const Rect& view, const Painter& painter, Renderer& renderer) {
  pixels_drawn_ = 0;
  if (view.empty()) return {nullptr, {}, 0, format_};
  const SurfaceView frame = move_to(view);
  simplify(stale_, view);
  for (const Rect& area : stale_) {
    list_.clear(background_);
    painter(area, list_);
    renderer.draw(list_, frame, {.origin = view.corner(), .clip = area.moved(-view.corner())});
    pixels_drawn_ += area_of(area.size());
  }
  stale_.clear();
  return frame;
}

}  // namespace rhomb
