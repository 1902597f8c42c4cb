#pragma once

#include "game/text_cache.hpp"

namespace rhomb::game {

/// The side of a canvas that only the engine sees.
struct CanvasAccess {
  /// A list that goes over each frame.
  static Canvas hud(std::shared_ptr<TextCache> text);
  /// One that finds its fonts as a game does.
  static Canvas make(Size size, PixelFormat format, std::shared_ptr<TextCache> text);
  /// Empties a HUD, for a screen of that size.
  static void restart(Canvas& hud, Size screen);
  static const DrawList& list(const Canvas& hud);
};

}  // namespace rhomb::game
