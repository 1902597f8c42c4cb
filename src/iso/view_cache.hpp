#pragma once

#include <memory>
#include <mutex>

#include "core/spares.hpp"
#include "iso/depth_buffer.hpp"
#include "iso/scene_drawer.hpp"

namespace rhomb::iso {

/// What the pictures of one view share, and keep alive. Any number of threads may use it at once.
class ViewCache {
 public:
  /// Memory to draw one band in.
  struct BandMemory {
    explicit BandMemory(const Kernels& kernels) : drawer(kernels) {}

    SceneDrawer drawer;
    DepthBuffer buffer;
    Scenery scenery;
    Figures figures;
    Lighting lighting;
    WorkerPool alone{1};
  };

  explicit ViewCache(std::shared_ptr<const WorldState> shown) : world(std::move(shown)) {}

  /// Of every storey. If the art has passed its budget, it starts anew; earlier sights keep theirs.
  Sight sight(double heading, std::int64_t milliseconds, int level = 0);
  void set_budget(std::size_t bytes);
  [[nodiscard]] std::size_t bytes() const;
  /// Until the budget is reached. False if it was.
  bool prepare();

  const std::shared_ptr<const WorldState> world;
  Spares<BandMemory> easels;

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<ArtCache> art_;
  std::shared_ptr<light::Casters> casters_ = std::make_shared<light::Casters>(*world);
  std::size_t budget_ = std::size_t{256} << 20;
};

}  // namespace rhomb::iso
