#pragma once

#include "iso/art.hpp"
#include "mesh/baker.hpp"

namespace rhomb::iso {

/// A mesh and what it carries, as a sprite with depth.
struct BakedFigure {
  /// The first member stands at the origin. It is seen at heading 0.
  BakedFigure(const mesh::Assembly& assembly, double angle, const WorldState& world,
              mesh::PoseCache& poses);
  /// Halved `level` times. Its corner still counts whole pixels.
  BakedFigure(const BakedFigure& whole, int level);

  [[nodiscard]] std::size_t bytes() const { return sizeof(BakedFigure) + (art ? art->bytes() : 0); }

  Point corner;                    ///< From the origin's pixel.
  std::optional<DepthSprite> art;  ///< None if it would be too large, or nothing of it shows.
};

/// The figures that were lately drawn. Any number of threads may ask at once.
class BakedFigures {
 public:
  /// They are baked from so many sides, and their poses are so many milliseconds apart.
  static constexpr int directions = 16;
  static constexpr int pose_step = 50;

  BakedFigures(const WorldState& world, mesh::PoseCache& poses) : world_(&world), poses_(&poses) {}

  /// A thing that has a mesh, as it is seen from `toward_viewer`.
  std::shared_ptr<const BakedFigure> of(std::uint32_t slot, std::int64_t milliseconds,
                                        double toward_viewer, int level);

  /// By level and direction.
  using Key = std::pair<int, mesh::Assembly>;
  RecentCache<Key, BakedFigure> cache{0};

 private:
  const WorldState* world_;
  mesh::PoseCache* poses_;
};

}  // namespace rhomb::iso
