#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "game/recipe.hpp"
#include "rhomb/first_person_view.hpp"
#include "rhomb/simulation.hpp"

namespace rhomb::saves {
enum class Winner;
}

namespace rhomb::game {

class Viewpoint;

/// One world of a game, running, with its cameras.
class Stage {
 public:
  /// Saves know it by `title`. The assets outlive its use.
  Stage(std::string title, World made, bool of_wad, Assets& assets);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  ~Stage();

  /// Ends the setting up, unless that is done.
  void begin();
  [[nodiscard]] bool has_begun() const { return beginning_ != nullptr; }
  /// For views.
  [[nodiscard]] std::int64_t milliseconds() const;

  /// The angle at which a thing faces the viewer of the unturned world.
  [[nodiscard]] Fixed toward_viewer() const;
  /// The first of that name, or else of that class; or none.
  [[nodiscard]] ThingId find(std::string_view wanted) const;
  /// All that `find` finds.
  [[nodiscard]] std::vector<std::string> names() const;
  /// Whether it has that name or that class, in any letter case.
  [[nodiscard]] bool is(const Thing& thing, std::string_view wanted) const;
  /// A plain thing becomes a mover.
  void ensure_body(ThingId id);
  /// Whether some of `other` can be seen from the head of `seer`, within `range` cells and within
  /// `spread` degrees about where it faces.
  bool sees(ThingId seer, ThingId other, double range, double spread);
  [[nodiscard]] Fixed height_of(ThingId id) const;
  [[nodiscard]] Fixed eye_height_of(ThingId id) const { return height_of(id) * 0.875; }

  nlohmann::json save();
  /// Call it in place of `begin`. Returns the new id of each thing that is left.
  std::map<ThingId, ThingId> restore(const nlohmann::json& save, saves::Winner winner);

  const std::string name;
  const bool is_of_wad;
  World world;
  Simulation simulation;
  const FirstPersonView first_person;
  Workshop workshop;
  std::vector<std::shared_ptr<Viewpoint>> viewpoints;  ///< Back to front.

 private:
  struct Beginning;
  [[nodiscard]] nlohmann::json describe_views() const;

  std::unique_ptr<Beginning> beginning_;
};

}  // namespace rhomb::game
