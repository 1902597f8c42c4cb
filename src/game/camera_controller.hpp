#pragma once

#include <functional>

#include "formats/saves/json.hpp"
#include "game/scout.hpp"
#include "game/walking.hpp"
#include "iso/iso_view_access.hpp"
#include "rhomb/stage.hpp"

namespace rhomb::game {

class StageImpl;

class CameraControllerImpl final : public CameraController {
 public:
  /// What a frame adds to the last tick.
  struct Moment {
    double fraction = 0;  ///< Of a tick.
    Point mouse_step{};   ///< That no tick has taken yet.
  };

  /// The stage outlives its use.
  explicit CameraControllerImpl(StageImpl& stage);

  [[nodiscard]] const CameraSettings& settings() const override { return settings_; }
  void set(const CameraSettings& settings) override;
  void change(const std::function<void(CameraSettings&)>& edit);
  void toggle_view() override;
  void drive(double sideways, double forward, double rise) override;
  void look(double degrees, double pitch) override;
  void shake(double pixels, double seconds) override { camera_.shake(pixels, seconds); }
  void settle() override;
  [[nodiscard]] std::optional<Hit> pick(Point pixel) const override { return pick(pixel, {}); }
  [[nodiscard]] std::optional<Hit> pick(Point pixel, const PickFilter& filter) const override;
  [[nodiscard]] std::vector<ThingId> things_in(const Rect& pixels,
                                               std::string_view name) const override;
  [[nodiscard]] std::optional<Vec2> project(Position position) const override;

  [[nodiscard]] StageImpl& stage() const { return *stage_; }
  Camera& camera() { return camera_; }
  IsoView& iso() { return iso_; }
  [[nodiscard]] const std::optional<Scout>& scout() const { return scout_; }
  /// The storey that `cutaway` cuts above.
  [[nodiscard]] std::optional<int> shelter() const { return shelter_; }
  [[nodiscard]] Eye eye(Point mouse_step = {}) const;
  [[nodiscard]] Rect area_on(Size screen) const;
  [[nodiscard]] bool takes_mouse() const {
    return settings_.visible && settings_.first_person && settings_.mouse_look != 0;
  }

  /// Call it after each tick.
  void keep_up();
  /// Call it before the first. It settles, unless it goes on from a save.
  void start();
  /// How far a place is from the listener, in cells, and how far to the right, from -1 to 1.
  [[nodiscard]] std::pair<double, double> hear(Position position) const;
  /// Draws into its part of an `xrgb8888` frame, or gives one to be used in place of the whole.
  std::optional<SpareFrame> draw(const SurfaceView& frame, const Moment& moment,
                                 Renderer& renderer);

  /// Prepares some of the art that it may soon show, in either view.
  void prepare(Deadline deadline);

  /// Its settings, and where its moves have got to. The second is left out if it is null.
  [[nodiscard]] json save() const;
  [[nodiscard]] json save_motion() const;
  void restore(const json& save, const json& motion);

  /// For the map viewer: these have the last word on what is shown.
  std::function<void(Rect&, Lens&)> reframe;
  std::function<void(Eye&)> adjust_eye;

  // For the stage's saves.
  int turn = -1;  ///< Among the cameras of the stage's setup, if it is one of them.
  json first{};   ///< Its settings as it was made, but for its target.
  bool is_of_start = false;
  bool is_unclaimed = false;  ///< A load made it, and the game has not made it again.

 private:
  [[nodiscard]] Rect area() const;
  /// The angle on the ground that points that way from above.
  [[nodiscard]] double up_the_screen() const;
  void cut_away();

  StageImpl* stage_;
  CameraSettings settings_;
  Camera camera_;
  IsoView iso_;
  std::optional<Scout> scout_;
  std::optional<int> shelter_;
  Position last_feet_;
  double last_angle_ = 0;
  Fixed sag_;
  HeadMotion head_;
  bool is_driving_ = false;
  json resumed_;  // The settings that a save's motion goes with.
  DrawList list_;
  Surface bits_;
};

}  // namespace rhomb::game
