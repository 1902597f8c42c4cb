#include "rhomb/virtual_screen.hpp"

#include <algorithm>
#include <cstring>

#include "core/numbers.hpp"
#include "pixel/regions.hpp"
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

// Pixel (x, y) of the picture lives y * pitch + x pixels past some address, so a pixel that stays
// in view stays where it is. What leaves a row on one side makes room for what enters the next row
// on the other. Only when the frame reaches an end of the buffer is it moved, to the other end.
SurfaceView VirtualScreen::move_to(const Rect& view) {
  if (view.size() != shown_.size()) {
    buffer_ = Surface({view.width, 2 * view.height + 2}, format_);
    shown_ = {};
  }
  const SurfaceView memory = buffer_;
  const std::ptrdiff_t frame_bytes = memory.pitch() * view.height;
  const std::ptrdiff_t last_start = memory.pitch() * memory.size().height - frame_bytes;
  if (intersect(view, shown_).empty()) {
    start_ = memory.pitch() * (view.height / 2 + 1);
  } else {
    const std::ptrdiff_t step =
        (view.y - shown_.y) * memory.pitch() +
        (view.x - shown_.x) * static_cast<std::ptrdiff_t>(row_bytes(format_, 1));
    if (start_ + step < 0 || start_ + step > last_start) {
      // A little room is left behind, so that going to and fro does not move it every time.
      const std::ptrdiff_t margin = memory.pitch() * (view.height / 8);
      const std::ptrdiff_t new_start = step > 0 ? margin : last_start - margin;
      std::memmove(memory.row(0) + new_start + std::max<std::ptrdiff_t>(-step, 0),
                   memory.row(0) + start_ + std::max<std::ptrdiff_t>(step, 0),
                   to_size(frame_bytes - std::abs(step)));
      start_ = new_start;
    } else {
      start_ += step;
    }
  }
  subtract(view, shown_, stale_);
  shown_ = view;
  return {memory.row(0) + start_, view.size(), memory.pitch(), format_};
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
