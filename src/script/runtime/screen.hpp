#pragma once

#include "game/viewpoint.hpp"
#include "script/runtime/game.hpp"

namespace rhomb::script {

/// Makes a game's frames: its cameras, its particles and its HUD, in its format.
class Screen {
 public:
  /// What is not as usual in `forced` overrules the game.
  Screen(const RendererOptions& renderer, game::DisplayOptions forced)
      : renderer_(renderer), forced_(std::move(forced)) {}

  /// These are valid until the next call.
  ConstSurfaceView draw(Game& game, Size window, game::Viewpoint::Moment moment);
  /// Over the last frame.
  ConstSurfaceView draw(const ScriptError& error, Size window, const std::string& advice);

 private:
  SurfaceView frame() { return spare_ ? spare_->pixels : own_.view(); }
  void draw_cameras(Game& game, game::Viewpoint::Moment moment);
  void draw_overlay(const Game& game);
  ConstSurfaceView displayed(game::DisplayOptions options);

  Renderer renderer_;
  game::DisplayOptions forced_;
  Surface own_;
  std::optional<SpareFrame> spare_;
  Surface other_;
  DrawList list_;
  std::optional<game::Display> display_;
  game::DisplayOptions display_options_;
  game::Assets no_assets_{""};
  game::TextCache lettering_{no_assets_};
};

}  // namespace rhomb::script
