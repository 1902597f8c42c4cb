#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rhomb/draw_list.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/surface.hpp"

namespace rhomb {

/// A window onto a large picture that draws only what scrolled in or changed.
///
/// The frame is a view into a buffer of twice its size. Scrolling moves the view and no pixels.
class VirtualScreen {
 public:
  /// Throws `Error` for `mono`: scroll in colour, and dither with `Renderer::copy`.
  explicit VirtualScreen(Color background = Color::black(),
                         PixelFormat format = PixelFormat::xrgb8888);

  /// Says that the picture has changed in `area`.
  void invalidate(const Rect& area);
  /// Says that all of it has.
  void invalidate();

  /// The frame that shows `view` of the picture. It is valid until the next call.
  ConstSurfaceView show(const Rect& view, const Painter& painter, Renderer& renderer);

  /// How many pixels the last `show` had to draw.
  [[nodiscard]] std::int64_t pixels_drawn() const { return pixels_drawn_; }

 private:
  SurfaceView move_to(const Rect& view);

  Color background_;
  PixelFormat format_;
  Surface buffer_;
  std::ptrdiff_t start_ = 0;  // Pixels from the start of the buffer to the frame's first pixel.
  Rect shown_;
  std::vector<Rect> stale_;
  DrawList list_;
  std::int64_t pixels_drawn_ = 0;
};

}  // namespace rhomb
