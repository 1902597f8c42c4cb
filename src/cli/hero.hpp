#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "cli/scene.hpp"
#include "rhomb/simulation.hpp"

namespace rhomb::cli {

/// The mover that `rhomb play` walks about a map, and the simulation that it is in.
///
/// Replays hold its inputs, so their names are part of that format: `forward`, `sideways` and
/// `rise` from -1 to 1; `turn` and `pitch` in degrees; the flags `run`, `use`, `jump`, `fly` and
/// `view`; and the places `goal` and `carry`, each as `_x`, `_y` and `_z`.
class Hero {
 public:
  /// The scene has a world.
  explicit Hero(const Scene& scene);

  void tick(const Properties& inputs);
  void save(const std::filesystem::path& file) const;
  void load(const std::filesystem::path& file);

  Simulation& simulation() { return simulation_; }
  /// Whether the view is through its eyes.
  [[nodiscard]] bool is_inside() const { return inside_; }
  /// `look` is added to its angle and its pitch.
  [[nodiscard]] Eye eye(Vec2 look = {}) const;
  /// All that shows of it from above.
  [[nodiscard]] std::tuple<Position, Fixed, int, bool> pose() const {
    return {simulation_.shown(id_).value(), thing().angle, thing().frame, thing().visible};
  }
  /// The storey above which the isometric view should be cut, if there is something over its head.
  [[nodiscard]] std::optional<int> sheltered_storey();
  /// These two are of the last tick.
  [[nodiscard]] std::optional<Warp> exit() const;
  [[nodiscard]] const std::string& remark() const { return remark_; }

 private:
  void obey(const Properties& inputs);
  void walk(const Properties& inputs);
  [[nodiscard]] const Thing& thing() const { return *world_->find(id_); }

  const Scene* scene_;
  World* world_;
  Simulation simulation_;
  ThingId id_;
  bool inside_;
  double pitch_;
  Fixed sag_;  // By which the eye is still behind a step.
  std::string remark_;
};

}  // namespace rhomb::cli
