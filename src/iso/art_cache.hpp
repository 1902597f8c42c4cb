#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "pixel/depth.hpp"
#include "world/world_state.hpp"

namespace rhomb::iso {

/// Of all that shows at one pixel, the highest is the nearest. So depth is just height, which does
/// not change as the view scrolls.
constexpr int depth_per_cell = 256;

/// The odd depth at which something at that height is drawn.
inline int depth_of(Fixed z) {
  const std::int64_t steps =
      (z.raw() * (depth_per_cell / 2) + Fixed::one / 2) >> Fixed::fraction_bits;
  return static_cast<int>(std::clamp<std::int64_t>(2 * steps + 1, -INT16_MAX, INT16_MAX));
}

/// One frame of a type, ready to be drawn with depth.
struct Art {
  /// Above its base, at a pixel that is not clear.
  [[nodiscard]] int depth_at(Point pixel) const;

  const Bitmap* bitmap = nullptr;
  std::vector<ChunkDepth> depths;  ///< Empty if it is flat.
  bool translucent = false;        ///< Most of it is.
};

/// Makes each frame's art when it is first needed. Any number of threads may ask at once.
class ArtCache {
 public:
  explicit ArtCache(const WorldState& world) : world_(&world) {}

  /// Call it after the world has changed, and before asking.
  void catch_up();

  /// On a slope, the shadow in a picture is lifted so that the ground does not cut it.
  [[nodiscard]] const Art& get(TypeId type, int frame, bool on_slope) {
    const Art* ready = slot_of(type, frame, on_slope).load(std::memory_order_acquire);
    return ready != nullptr ? *ready : make(type, frame, on_slope);
  }

 private:
  std::atomic<const Art*>& slot_of(TypeId type, int frame, bool on_slope) {
    return slots_[index_of(type)][to_size(2 * frame + (on_slope ? 1 : 0))];
  }
  const Art& make(TypeId type, int frame, bool on_slope);

  const WorldState* world_;
  std::mutex mutex_;
  std::vector<std::vector<std::atomic<const Art*>>> slots_;
  std::deque<Art> made_;
};

}  // namespace rhomb::iso
