#pragma once

#include "cli/opened_map.hpp"
#include "cli/play_flags.hpp"
#include "game/stage.hpp"

namespace rhomb::cli {

/// The figure that `rhomb play` puts on a map.
class Hero {
 public:
  /// Makes its type. All three outlive it.
  Hero(game::StageImpl& stage, const OpenedMap& scene, const PlayFlags& flags);

  /// Becomes that thing of a save's, or else a new one at the start.
  void enter(ThingId saved);
  [[nodiscard]] ThingId id() const { return id_; }

  /// Replays of version 1 hold its orders, so their names are part of that format: the flags `use`,
  /// `jump`, `fly`, `night` and `view`; and the places `goal` and `carry`, each as `_x`, `_y` and
  /// `_z`. Returns what the user should be told.
  std::string obey(const Properties& orders, game::CameraControllerImpl& camera);
  /// Those replays also have `forward`, `sideways` and `rise` from -1 to 1, `turn` and `pitch` in
  /// degrees, and `run`. They round otherwise than a camera's driving does.
  void walk_as_version_1(const Properties& orders, game::CameraControllerImpl& camera);

 private:
  const OpenedMap* scene_;
  const PlayFlags* flags_;
  World* world_;
  Simulation* simulation_;
  TypeId type_;
  ThingId id_;
  Color daylight_;  // The map's own ambient light.
};

}  // namespace rhomb::cli
