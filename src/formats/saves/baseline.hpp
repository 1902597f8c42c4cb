#pragma once

#include <map>
#include <string>

#include "formats/saves/merge.hpp"
#include "formats/saves/snapshot.hpp"

namespace rhomb::saves {

/// A world as a game's script set it up. Its saves also say how they differ from that, so they can
/// be laid over a world that an edited script or map has set up otherwise.
///
/// A thing is known from one run to the next by its id in the map, or else its name, or else its
/// type and its turn.
class Baseline {
 public:
  /// From now on the simulation's saves count edits of the grid from here.
  explicit Baseline(sim::State& state);

  [[nodiscard]] nlohmann::json save() const;
  /// Call it before the first tick. Things get the ids that they had in the save: it returns the
  /// new id of each that is left. What no longer fits the world is left out. Throws for a damaged
  /// save.
  std::map<ThingId, ThingId> restore(const nlohmann::json& save, Winner winner);

  /// The origins of the types that a save needs.
  static std::vector<std::string> origins_in(const nlohmann::json& save);

  using Keys = std::map<std::string, ThingId>;

 private:
  sim::State* state_;
  Snapshot snapshot_;
  Keys first_keys_;  // In the snapshot.
  Keys keys_;        // In the world.
};

}  // namespace rhomb::saves
