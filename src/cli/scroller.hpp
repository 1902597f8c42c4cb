#pragma once

#include <optional>

#include "cli/scene.hpp"
#include "rhomb/virtual_screen.hpp"

namespace rhomb::cli {

/// Frames of a scene, one after another. It draws only what scrolled in or changed.
class Scroller {
 public:
  /// A `mono` frame is drawn in colour, to be dithered by whoever shows it.
  Scroller(const Scene& scene, PixelFormat format, Renderer& renderer);

  /// `overlay` adds to the picture. Say where it changes with `screen().invalidate`.
  ConstSurfaceView show(const Rect& area, Lens lens, const Painter& overlay = {});
  [[nodiscard]] VirtualScreen& screen() { return screen_; }

 private:
  const Scene* scene_;
  Renderer* renderer_;
  VirtualScreen screen_;
  std::optional<Lens> last_;
};

}  // namespace rhomb::cli
