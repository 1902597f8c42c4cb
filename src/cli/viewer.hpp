#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "cli/director.hpp"
#include "cli/eye_frames.hpp"
#include "cli/hero.hpp"
#include "cli/insets.hpp"
#include "cli/inspector.hpp"
#include "cli/scroller.hpp"
#include "game/display.hpp"
#include "rhomb/window.hpp"

namespace rhomb::cli {

struct ViewerOptions {
  std::optional<CameraMode> camera;
  bool shows_boxes = false;
  bool shows_insets = false;
};

/// Shows a scene: through the hero's eyes, or from a camera that keys and the mouse steer.
class Viewer {
 public:
  struct Moment {
    double seconds;             ///< Since the last frame.
    double fraction;            ///< Of a tick, since the last.
    std::int64_t milliseconds;  ///< Of the world.
    bool is_paused;
    Vec2 look;  ///< Added to the hero's.
  };

  /// There is a hero if the scene has a world.
  Viewer(const OpenedMap& scene, Hero* hero, const Rect& first_area,
         const game::DisplayOptions& options, const ViewFlags& flags, const ViewerOptions& first);

  /// Makes the next frame. False if it is the same as the last.
  bool step(const Input& input, Size window, const Moment& moment);
  /// Keeps the hero in the view, until the user scrolls away.
  void follow(bool at_once) { director_.follow(at_once); }
  /// Call it after each tick.
  void keep_up();
  /// Shows a line for a few seconds.
  void say(std::string text);

  /// What is at a pixel of the window.
  [[nodiscard]] std::optional<Position> place_at(Point pixel) const;
  /// What is in the middle of the window, if the hero is not in it.
  [[nodiscard]] std::optional<Position> place_away_from_hero() const;

  /// The last frame as a screenshot has it, and as the window shows it.
  ConstSurfaceView picture();
  ConstSurfaceView window_picture();
  /// Of the last frame.
  [[nodiscard]] std::uint64_t hash(std::uint64_t seed) const;

 private:
  [[nodiscard]] bool is_inside() const { return hero_ != nullptr && hero_->is_inside(); }
  /// These return how many pixels they drew, and leave the frame in `frame_`.
  std::int64_t draw_from_above(const Input& input, Size window, Lens lens, double fraction);
  std::int64_t draw_from_inside(Size window, std::int64_t milliseconds, Vec2 look);
  void toggle_insets();
  /// Starts the overlay with what a screenshot has.
  void begin_overlay();
  /// The frame time and the keys, unless the user has hidden them.
  [[nodiscard]] std::vector<std::string> read_out() const;

  const OpenedMap* scene_;
  Hero* hero_;
  Renderer renderer_;
  Director director_;
  Scroller scroller_;
  game::Display display_;
  std::optional<Inspector> inspector_;
  EyeFrames eye_frames_;
  std::optional<Insets> insets_;
  std::optional<int> shelter_;
  std::tuple<Position, Fixed, int, bool> last_pose_;
  Color last_ambient_;
  ConstSurfaceView frame_;
  bool pointed_ = false;
  DrawList overlay_;
  Rect area_;
  Lens lens_;
  std::string remark_;
  double remark_seconds_ = 0;
  bool paused_ = false;
  bool shows_read_out_ = true;
  int fields_owed_ = 0;
  double frame_milliseconds_ = 0;
  double share_drawn_ = 0;
};

}  // namespace rhomb::cli
