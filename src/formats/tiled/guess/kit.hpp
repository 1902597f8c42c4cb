#pragma once

#include <map>

#include "formats/tiled/guess/box_fit.hpp"
#include "world/world_state.hpp"

namespace rhomb::tiled {

/// The boxes of a map's tiles that declare no shape. Each is fitted to its own picture, and then
/// all are made to agree with the commonest, so that they meet.
class Kit {
 public:
  /// With how often the map uses each type.
  Kit(const WorldState& world, const std::map<TypeId, std::int64_t>& uses);

  /// Of any type, used or not.
  const BoxFit& operator[](TypeId type);
  /// The height of the commonest wall, if there is one.
  [[nodiscard]] std::optional<Fixed> wall_height() const { return wall_height_; }
  /// Gives them to the types that have none yet. With `bears`, movers stand on those that fill
  /// their cells.
  void apply(world::TypeTable& types, bool bears);

 private:
  [[nodiscard]] BoxFit measure(const world::TypeEntry& type) const;
  void settle(BoxFit& fit, const world::TypeEntry& type) const;

  const WorldState* world_;
  std::map<const void*, BoxFit> fits_;  // By their pictures.
  // What measures are rounded to, from the commonest down.
  std::vector<Fixed> sides_{-0.5, 0.5};
  std::vector<Fixed> heights_{0};
  std::optional<Box> cube_;  // The commonest.
  std::optional<Fixed> wall_height_;
};

/// Gives a thin box to each tile that is left, if it stands as a fence does.
void fit_panels(WorldState& world);

}  // namespace rhomb::tiled
