#pragma once

#include <optional>
#include <vector>

#include "iso/changes.hpp"
#include "iso/depth_buffer.hpp"
#include "iso/scene_drawer.hpp"
#include "iso/spare_frame.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::iso {

/// Throws `Error` if it is too large.
void check_frame(Size size);

/// Unscaled frames. It keeps the scenery's colour and depth, mends them where the view has scrolled
/// or the world has changed, and draws the figures over a copy.
class SceneryCache {
 public:
  /// `area` is not empty. If the frame is such a copy, it is also left in `spare`.
  ConstSurfaceView show(const Sight& sight, const Rect& area, Renderer& renderer,
                        std::optional<SpareFrame>& spare);
  void invalidate() { changes_.forget(); }
  [[nodiscard]] std::int64_t pixels_drawn() const { return pixels_drawn_; }

 private:
  [[nodiscard]] Rect area_to_keep(const Rect& area, int margin) const;
  DepthCanvas move_to(const Rect& area);

  DepthBuffer buffer_;
  std::ptrdiff_t start_ = 0;
  Rect shown_;
  ChangeTracker changes_;
  std::vector<Rect> stale_;
  std::optional<SceneDrawer> drawer_;
  Scenery scenery_;
  Figures figures_;
  Lighting lighting_;
  bool was_lit_ = false;
  LargeArray<std::uint32_t> frame_;
  std::int64_t pixels_drawn_ = 0;
};

}  // namespace rhomb::iso
