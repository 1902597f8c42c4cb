#pragma once

#include <memory>
#include <vector>

#include "rhomb/canvas.hpp"

namespace rhomb::game {

class TextCache;

/// The side of a canvas that only the engine sees.
struct CanvasAccess {
  /// A list that goes over each frame.
  static Canvas hud(std::shared_ptr<TextCache> text);
  /// One that finds its fonts as a game does.
  static Canvas make(Size size, PixelFormat format, std::shared_ptr<TextCache> text);
  /// Empties a HUD, for a screen of that size.
  static void restart(Canvas& hud, Size screen);
  static const DrawList& list(const Canvas& hud);

  /// For a save: the transform and the clip, after those that were pushed. None if it is as new.
  using Poses = std::vector<std::vector<double>>;
  static Poses poses(const Canvas& canvas);
  static void set_poses(Canvas& canvas, const Poses& poses);
};

}  // namespace rhomb::game
