#pragma once

#include "rhomb/world.hpp"

namespace rhomb {

/// The side of a world that only the engine sees.
struct WorldAccess {
  using State = World::State;

  static State& state(World& world) { return *world.state_; }
  static std::shared_ptr<const State> share(const World& world) { return world.state_; }
  /// A second handle.
  static World alias(World& world) {
    World other;
    other.state_ = world.state_;
    return other;
  }
  static World make(const WorldOptions& options, const CellRange& cells);
};

using WorldState = WorldAccess::State;

}  // namespace rhomb
