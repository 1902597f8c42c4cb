#pragma once

#include <array>
#include <map>
#include <optional>

#include "game/scout.hpp"
#include "game/stage.hpp"
#include "iso/spare_frame.hpp"
#include "rhomb/camera.hpp"

namespace rhomb::game {

/// All that a script sets of a camera. Saves hold it, so the names are part of their format.
struct Outlook {
  CameraOptions options{};
  bool first_person = false;
  bool visible = true;
  std::array<double, 4> viewport{0, 0, 1, 1};  ///< x, y, width and height, in shares of the screen.
  ThingId follow{};
  std::optional<Position> place{};  ///< While it follows nothing.

  double zoom = 1;
  double heading = 0;
  bool cutaway = false;
  std::optional<int> storey{};
  std::optional<Fixed> fog{};  ///< How far one sees.

  double angle = 0;  ///< Of the eye, while it follows nothing.
  double pitch = 0;
  std::optional<double> field_of_view{};
  double mouse_look = 0.15;  ///< Degrees for each pixel.
  std::optional<Fill> one_bit{};
  TypeId weapon = TypeId::none;
  int weapon_frame = 0;
  Vec2 weapon_shift{};
};

/// A game's camera: one view or the other of a stage, in a part of the screen. It moves on ticks,
/// so what it picks is the same in a replay. Pixels are the screen's.
class Viewpoint {
 public:
  /// What a frame adds to the last tick.
  struct Moment {
    double fraction = 0;  ///< Of a tick.
    Point mouse_step{};   ///< That no tick has taken yet.
  };

  Viewpoint(Stage& stage, Size screen);

  [[nodiscard]] Stage& stage() const { return *stage_; }
  [[nodiscard]] const Outlook& outlook() const { return outlook_; }
  /// Throws `Error`, with nothing changed, for one that cannot be.
  void set(const Outlook& outlook);
  Camera& camera() { return camera_; }
  IsoView& iso() { return iso_; }
  [[nodiscard]] const std::optional<Scout>& scout() const { return scout_; }

  [[nodiscard]] Rect area_on(Size screen) const;
  [[nodiscard]] bool takes_mouse() const {
    return outlook_.visible && outlook_.first_person && outlook_.mouse_look != 0;
  }

  /// In degrees to the right and upward. It turns what it follows.
  void look(double turn, double pitch);
  /// Steers what it follows, by so much of its speed to the right and ahead as the player sees it.
  void drive(double sideways, double forward);
  /// Call it after each tick, and before the first.
  void keep_up(Size screen);
  /// Ends its moves at once.
  void settle(Size screen);

  [[nodiscard]] std::optional<Hit> pick(Point pixel) const;
  [[nodiscard]] std::optional<Vec2> project(Position position) const;
  /// How far a place is from the listener, in cells, and how far to the right, from -1 to 1.
  [[nodiscard]] std::pair<double, double> hear(Position position) const;
  /// Draws into its part of an `xrgb8888` frame, or gives one to be used in place of the whole.
  std::optional<SpareFrame> draw(const SurfaceView& frame, const Moment& moment,
                                 Renderer& renderer);

  [[nodiscard]] nlohmann::json save() const;
  void renumber(const std::map<ThingId, ThingId>& moved);
  void restore(const nlohmann::json& save);

 private:
  [[nodiscard]] Eye eye(Point mouse_step = {}) const;
  [[nodiscard]] Rect area() const { return area_on(screen_); }
  /// The angle on the ground that points that way from above.
  [[nodiscard]] double up_the_screen() const;

  Stage* stage_;
  Size screen_;
  Outlook outlook_;
  Camera camera_;
  IsoView iso_;
  std::optional<Scout> scout_;
  Position last_feet_;
  double last_angle_ = 0;
  Fixed sag_;
  bool is_driving_ = false;
  DrawList list_;
  Surface bits_;
};

}  // namespace rhomb::game
