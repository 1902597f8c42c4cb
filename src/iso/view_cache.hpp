#pragma once

#include <memory>
#include <mutex>

#include "core/deadline.hpp"
#include "core/spares.hpp"
#include "iso/depth_buffer.hpp"
#include "iso/figure_drawer.hpp"
#include "iso/scenery_drawer.hpp"

namespace rhomb::iso {

/// What the pictures of one view share, and keep alive. Any number of threads may use it at once.
class ViewCache {
 public:
  /// Memory to draw one band in.
  struct BandMemory {
    explicit BandMemory(const Kernels& own_kernels)
        : kernels(own_kernels), scenery_drawer(kernels), figure_drawer(kernels) {}

    const Kernels& kernels;
    SceneryDrawer scenery_drawer;
    FigureDrawer figure_drawer;
    DepthBuffer buffer;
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
  /// Goes on preparing what a level and those beside it need at any heading, within a share of the
  /// budget. It is for one thread at a time.
  void prepare_ahead(int level, Deadline deadline);

  const std::shared_ptr<const WorldState> world;
  Spares<BandMemory> easels;

 private:
  /// How far `prepare_ahead` has got.
  struct Progress {
    std::weak_ptr<ArtCache> art;
    int level = 0;
    std::size_t type = 0;
    int step = 0;
  };

  Progress progress_;
  mutable std::mutex mutex_;
  std::shared_ptr<ArtCache> art_;
  std::shared_ptr<light::Casters> casters_ = std::make_shared<light::Casters>(*world);
  std::size_t budget_ = std::size_t{256} << 20;
};

}  // namespace rhomb::iso
