#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rhomb/camera.hpp"
#include "rhomb/first_person_view.hpp"
#include "rhomb/simulation.hpp"

// A `Game` makes these and owns them. Misuse throws `Error`.
namespace rhomb::game {

struct CameraSettings {
  CameraOptions options{};  ///< How it follows from above.
  /// A world of sectors alone begins in first person, unless `add_camera` is given settings.
  bool first_person = false;
  bool visible = true;
  std::array<double, 4> viewport{0, 0, 1, 1};  ///< x, y, width and height, in shares of the screen.
  ThingId follow{};
  std::optional<Position> place{};  ///< What it looks at or from, while it follows nothing.

  // From above.
  double zoom = 1;
  double heading = 0;
  /// While what it follows is under a roof, hides the storeys above. It also opens the sectors that
  /// would hide it.
  bool cutaway = false;
  std::optional<int> storey{};  ///< Hides the storeys above this one.
  std::optional<Fixed> fog{};   ///< Hides all that has not been seen, by one who sees so far.

  // In first person.
  double angle = 0;  ///< Of the eye, while it follows nothing.
  double pitch = 0;  ///< Upward, within 60 degrees.
  std::optional<double> field_of_view{};
  double mouse_look = 0.15;  ///< Degrees for each pixel, or 0 to keep the pointer.
  std::optional<Fill> one_bit{};
  TypeId weapon = TypeId::none;
  int weapon_frame = 0;
  Vec2 weapon_shift{};
  std::optional<bool> shears{};  ///< As an `Eye`'s.
  /// Over the feet. Default: the world's. It sinks while what it follows crouches.
  std::optional<Fixed> eye_height{};
  double bob = 0;  ///< How far the eye dips with each step, in cells. The weapon sways with it.
};

/// One view or the other of a stage, in a part of the screen. It moves on ticks, so what it picks
/// is the same in a replay. Pixels are the screen's.
class CameraController {
 public:
  CameraController(const CameraController&) = delete;
  CameraController& operator=(const CameraController&) = delete;
  virtual ~CameraController() = default;

  [[nodiscard]] virtual const CameraSettings& settings() const = 0;
  virtual void set(const CameraSettings& settings) = 0;
  virtual void toggle_view() = 0;

  /// Steers what it follows, by so much of its speed to the right and ahead as the player sees it.
  /// Call it on each tick. With all at 0 it leaves a walk alone. Only a flier heeds `rise`.
  virtual void drive(double sideways, double forward, double rise = 0) = 0;
  /// Turns what it follows so far to the right, and tilts the eye upward.
  virtual void look(double degrees, double pitch = 0) = 0;
  virtual void shake(double pixels, double seconds) = 0;
  /// Ends its moves at once.
  virtual void settle() = 0;

  [[nodiscard]] virtual std::optional<Hit> pick(Point pixel) const = 0;
  [[nodiscard]] virtual std::optional<Hit> pick(Point pixel, const PickFilter& filter) const = 0;
  /// The things whose boxes show in a part of the screen, or would but for what is in front of
  /// them. Those that are attached are left out. With a name, only those of that name or class.
  [[nodiscard]] virtual std::vector<ThingId> things_in(const Rect& pixels,
                                                       std::string_view name = {}) const = 0;
  /// Nothing for a place behind the eye.
  [[nodiscard]] virtual std::optional<Vec2> project(Position position) const = 0;

 private:
  friend class CameraControllerImpl;
  CameraController() = default;
};

/// One world of a game, running, with its cameras.
///
/// While a game has more than 16, one that is paused and has no camera may *sleep*: it is packed as
/// for a save, and comes back when it is next used. So ask for its world anew in each tick.
class Stage {
 public:
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  virtual ~Stage() = default;

  /// No other stage of the game has it.
  [[nodiscard]] virtual const std::string& name() const = 0;
  virtual World& world() = 0;
  virtual Simulation& simulation() = 0;
  [[nodiscard]] virtual bool paused() const = 0;
  virtual void set_paused(bool paused) = 0;

  /// The first thing of that name, or else of that class; or none.
  virtual ThingId find(std::string_view wanted) = 0;
  /// Where the player begins.
  virtual Position start() = 0;

  /// Up to 16. They are drawn in the order of their stages, and then of their making.
  virtual CameraController& add_camera(const std::optional<CameraSettings>& settings = {}) = 0;
  [[nodiscard]] virtual std::vector<CameraController*> cameras() const = 0;
  virtual void remove_camera(const CameraController& camera) = 0;

 private:
  friend class StageImpl;
  Stage() = default;
};

}  // namespace rhomb::game
