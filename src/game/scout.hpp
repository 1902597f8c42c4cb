#pragma once

#include <string>
#include <vector>

#include "rhomb/fog.hpp"
#include "rhomb/simulation.hpp"

namespace rhomb::game {

/// Keeps a fog of war for one eye.
class Scout {
 public:
  /// An eye and its radius.
  using Look = std::pair<Position, Fixed>;

  /// `known` is from a save, or empty. Throws `Error` if it is damaged.
  Scout(const World& world, const std::string& known);

  /// Whether some of what was known is past the edge of this world.
  [[nodiscard]] bool has_forgotten() const { return has_forgotten_; }
  /// Call it on each tick.
  void look(Simulation& simulation, Position eye, Fixed radius);
  /// That the visible cells are of.
  [[nodiscard]] const std::optional<Look>& last_look() const { return last_look_; }
  [[nodiscard]] const Fog& fog() const { return fog_; }
  /// Runs of cells: the x and the y of the first, and their count.
  [[nodiscard]] std::string known() const;

 private:
  Fog fog_;
  std::vector<StoreyCell> seen_;
  std::optional<Look> last_look_;
  bool has_forgotten_ = false;
};

}  // namespace rhomb::game
