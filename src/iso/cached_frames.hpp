#pragma once

#include <functional>
#include <optional>

#include "iso/figure_drawer.hpp"
#include "iso/iso_view_access.hpp"
#include "iso/scenery_cache.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb::iso {

/// The frames of a view, at any zoom. Each is the kept scenery of the nearest level, with the light
/// and the figures over a copy of that, stretched by what is left of the zoom.
class CachedFrames {
 public:
  using SightAt = std::function<Sight(int level, double heading)>;

  /// Whether there is a level for it, and its whole pixels can be counted.
  static bool reaches(const Rect& area, Vec2 scale);

  /// `area` is not empty. `last` is the lens of the frame before. If the frame is a copy, it is
  /// also left in `spare`.
  ConstSurfaceView show(const SightAt& sight_at, const Rect& area, const Lens& lens,
                        const Lens& last, Renderer& renderer, std::optional<SpareFrame>& spare);
  void invalidate() {
    for (SceneryCache& cache : caches_) cache.invalidate();
  }
  /// Of the last frame.
  [[nodiscard]] int level() const { return caches_[0].level(); }
  [[nodiscard]] std::int64_t pixels_drawn() const { return painter_->pixels_drawn; }

 private:
  /// What another level is to show after so many frames.
  struct Prospect {
    Sight sight;
    Rect area;
    int frames;
  };

  /// While a zoom or a turn runs toward another level, that is drawn bit by bit. No pixel depends
  /// on this.
  [[nodiscard]] std::optional<Prospect> foresee(const SightAt& sight_at, const Rect& area,
                                                const Lens& lens, const Lens& last) const;

  std::array<SceneryCache, 2> caches_;  // The present level's comes first.
  std::optional<SceneryPainter> painter_;
  std::optional<FigureDrawer> drawer_;
  Figures figures_;
  Lighting lighting_;
  LargeArray<std::uint32_t> frame_;
};

}  // namespace rhomb::iso
