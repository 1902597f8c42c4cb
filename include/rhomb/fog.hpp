#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "rhomb/world.hpp"

namespace rhomb {

/// What one side has seen of a world, for a view to hide the rest. A cell has one state for
/// all of its storeys. Copies share their state, and keep the world alive.
class Fog {
 public:
  enum class State : std::uint8_t { unseen, remembered, visible };

  /// All is unseen.
  explicit Fog(const World& world);

  /// Adds a field of view, such as the simulation's, to what is visible after the next `update`. A
  /// building that is seen from outside is seen whole.
  void see(Position eye, std::span<const StoreyCell> cells);
  /// What was seen since the last call is now visible, and what was before is remembered. The
  /// picture goes `share` of its way to that, so a small share on each tick makes it fade.
  void update(double share = 1);

  [[nodiscard]] State state(Cell cell) const;
  /// All that is not unseen, by rows, for a save; and back.
  [[nodiscard]] std::vector<Cell> known() const;
  void remember(std::span<const Cell> cells);

 private:
  friend struct FogAccess;
  struct Data;
  std::shared_ptr<Data> data_;
};

}  // namespace rhomb
