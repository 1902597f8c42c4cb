#pragma once

#include <functional>
#include <optional>

#include "iso/scenery_cache.hpp"
#include "iso/spare_frame.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::iso {

/// Throws `Error` if it is too large.
void check_frame(Size size);

/// The frames of a view, at any zoom. Each is the kept scenery of the nearest level, with the light
/// and the figures over a copy of that, stretched by what is left of the zoom.
class CachedFrames {
 public:
  using SightAt = std::function<Sight(int level)>;

  /// Whether there is a level for it, and its whole pixels can be counted.
  static bool reaches(const Rect& area, Vec2 scale);

  /// `area` is not empty. If the frame is a copy, it is also left in `spare`.
  ConstSurfaceView show(const SightAt& sight_at, const Rect& area, const Lens& lens,
                        Renderer& renderer, std::optional<SpareFrame>& spare);
  void invalidate() {
    for (SceneryCache& cache : caches_) cache.invalidate();
  }
  [[nodiscard]] std::int64_t pixels_drawn() const { return painter_->pixels_drawn; }

 private:
  /// While the zoom runs toward another level, that is drawn bit by bit. No pixel depends on this.
  void draw_ahead(const SightAt& sight_at, const Rect& area, const Lens& lens, WorkerPool& pool);

  std::array<SceneryCache, 2> caches_;  // The present level's comes first.
  std::optional<SceneryPainter> painter_;
  Figures figures_;
  Lighting lighting_;
  LargeArray<std::uint32_t> frame_;
  std::optional<Lens> last_lens_;
};

}  // namespace rhomb::iso
