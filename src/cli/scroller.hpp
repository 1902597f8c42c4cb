#pragma once

#include <optional>

#include "cli/opened_map.hpp"
#include "rhomb/virtual_screen.hpp"

namespace rhomb::cli {

/// Frames of a scene, one after another. It draws only what scrolled in or changed.
class Scroller {
 public:
  /// A frame may come in 32 bits instead of `format`, to be converted by whoever shows it.
  Scroller(const OpenedMap& scene, PixelFormat format, Renderer& renderer);

  /// `overlay` adds to the editor's picture. Call `invalidate` when it changes.
  ConstSurfaceView show(const Rect& area, Lens lens, const Painter& overlay = {});
  void invalidate();
  [[nodiscard]] std::int64_t pixels_drawn() const;

 private:
  const OpenedMap* scene_;
  Renderer* renderer_;
  VirtualScreen screen_;
  std::optional<Lens> last_;
};

}  // namespace rhomb::cli
