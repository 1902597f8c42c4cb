#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "cli/opened_map.hpp"
#include "game/scout.hpp"
#include "rhomb/simulation.hpp"

namespace rhomb::cli {

struct HeroOptions {
  std::filesystem::path art;  ///< Default: a figure of Rhomb's own.
  bool has_fog = false;
  bool is_wanted = false;  ///< It shows even on a map that has no start.
};

/// The mover that `rhomb play` walks about a map, and the simulation that it is in.
///
/// Replays hold its inputs, so their names are part of that format: `forward`, `sideways` and
/// `rise` from -1 to 1; `turn` and `pitch` in degrees; the flags `run`, `use`, `jump`, `fly`,
/// `night` and `view`; and the places `goal` and `carry`, each as `_x`, `_y` and `_z`.
class Hero {
 public:
  /// The scene has a world.
  Hero(const OpenedMap& scene, const HeroOptions& options, const ArtOptions& art);

  void tick(const Properties& inputs);
  void save(const std::filesystem::path& file) const;
  void load(const std::filesystem::path& file);

  Simulation& simulation() { return simulation_; }
  [[nodiscard]] ThingId id() const { return id_; }
  [[nodiscard]] std::optional<Fog> fog() const {
    return scout_ ? std::optional(scout_->fog()) : std::nullopt;
  }
  /// Whether the view is through its eyes.
  [[nodiscard]] bool is_inside() const { return inside_; }
  /// `look` is added to its angle and its pitch.
  [[nodiscard]] Eye eye(Vec2 look = {}) const;
  /// All that shows of it from above.
  [[nodiscard]] std::tuple<Position, Fixed, int, bool> pose() const {
    return {simulation_.shown(id_).value(), thing().angle, thing().frame, thing().visible};
  }
  /// Whether the picture from above may change though the scenery and the hero's pose do not.
  [[nodiscard]] bool is_lively() const;
  /// The storey above which the isometric view should be cut, if there is something over its head.
  [[nodiscard]] std::optional<int> sheltered_storey();
  /// These two are of the last tick.
  [[nodiscard]] std::optional<Warp> exit() const;
  [[nodiscard]] const std::string& remark() const { return remark_; }

 private:
  void obey(const Properties& inputs);
  void light_lantern();
  void look_around();
  void walk(const Properties& inputs);
  [[nodiscard]] const Thing& thing() const { return *world_->find(id_); }

  const OpenedMap* scene_;
  World* world_;
  Simulation simulation_;
  ThingId id_;
  bool inside_;
  double pitch_;
  Fixed sag_;  // By which the eye is still behind a step.
  std::string remark_;
  TypeId weapon_;
  Color daylight_;  // The map's own ambient light.
  std::optional<game::Scout> scout_;
};

}  // namespace rhomb::cli
