#pragma once

#include "iso/art.hpp"
#include "mesh/baker.hpp"

namespace rhomb::iso {

/// Art is scaled in steps, of which 1 has so many.
constexpr int scale_steps = 32;

inline int steps_of(double scale) {
  return std::max(round_to_int(scale * scale_steps), 1);
}

/// The figures that were lately drawn. Any number of threads may ask at once.
class BakedFigures {
 public:
  /// They are baked from so many sides, and their poses are so many milliseconds apart.
  static constexpr int directions = 16;
  static constexpr int pose_step = 50;

  BakedFigures(const WorldState& world, mesh::PoseCache& poses) : world_(&world), poses_(&poses) {}

  /// A thing's mesh and what that carries, as a sprite that is seen from `toward_viewer`. One of
  /// the scenery is at its very angle.
  std::shared_ptr<const PlacedArt> of(std::uint32_t slot, std::int64_t milliseconds,
                                      double toward_viewer, int level);

  /// By level, angle and scale.
  using Key = std::tuple<int, double, int, mesh::Assembly>;
  RecentCache<Key, PlacedArt> cache{0};

 private:
  const WorldState* world_;
  mesh::PoseCache* poses_;
};

}  // namespace rhomb::iso
