#pragma once

#include "game/camera_controller.hpp"
#include "game/display.hpp"
#include "game/frame_profile.hpp"
#include "rhomb/canvas.hpp"
#include "rhomb/loop.hpp"

namespace rhomb::game {

class TextCache;

/// Makes a game's frames: its cameras, its particles and its HUD, in its format.
class Screen {
 public:
  using Moment = CameraControllerImpl::Moment;

  /// What is not as usual in `forced` overrules the game.
  Screen(const RendererOptions& renderer, DisplayOptions forced)
      : renderer_(renderer), forced_(std::move(forced)) {}

  Renderer& renderer() { return renderer_; }
  /// Null while it is not shown.
  FrameProfile* profile() { return profile_.get(); }
  void toggle_profile() { profile_ = profile_ ? nullptr : std::make_unique<FrameProfile>(); }
  /// These two are valid until the next call.
  ConstSurfaceView draw(Runtime& game, Size window, Moment moment);
  /// Over the last frame.
  ConstSurfaceView draw(const Failure& failure, Size window, const std::string& advice);
  /// Goes on with the art that later frames may need. Each frame ends with this.
  static void prepare(const Runtime& game, Deadline deadline);
  /// For a save. A menu may be open, so it has the HUD only if it has no camera.
  Sprite thumbnail(Runtime& game);

  bool shows_solids = false;  ///< For an author: what is in the way, and where movers are going.

 private:
  SurfaceView frame() { return spare_ ? spare_->pixels : own_.view(); }
  /// False if there are none.
  bool draw_cameras(Runtime& game, Size size, Moment moment);
  void draw_overlay(const Runtime& game);
  ConstSurfaceView displayed(DisplayOptions options);

  Renderer renderer_;
  DisplayOptions forced_;
  Surface own_;
  std::optional<SpareFrame> spare_;
  Surface other_;
  DrawList list_;
  std::optional<Display> display_;
  DisplayOptions display_options_;
  std::shared_ptr<TextCache> failure_text_;
  std::unique_ptr<FrameProfile> profile_;
};

}  // namespace rhomb::game
