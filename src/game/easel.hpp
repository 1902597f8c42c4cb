#pragma once

#include <optional>
#include <vector>

#include "game/text_cache.hpp"
#include "rhomb/draw_list.hpp"

namespace rhomb::game {

struct ImageOptions {
  DrawOptions draw{};
  Vec2 scale{1, 1};
  double angle = 0;
  Vec2 origin{};  ///< The point that is put at the place, in shares of the picture.
};

struct PanelOptions {
  Color color{16, 20, 30, 208};
  Color border{255, 255, 255, 64};
  double radius = 6;
};

/// What a script draws on: the HUD, which is a list that goes over each frame, or pixels of its
/// own.
class Easel {
 public:
  /// A HUD.
  Easel() = default;
  Easel(Size size, PixelFormat format);

  /// Empties a HUD, for a screen of that size.
  void restart(Size screen);
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const DrawList& list() const { return list_; }
  /// For one more command.
  DrawList& pen();

  void clear(Color color);
  /// Returns the size of the text's box. Without a width, `place` is on its side that is aligned.
  Size text(TextCache& lettering, Vec2 place, const std::string& text, const TextOptions& options);
  void image(const Sprite& sprite, Vec2 place, const ImageOptions& options);
  /// With a width, only its rim.
  void circle(Vec2 centre, double radius, Color color, std::optional<double> width);
  void panel(const Rect& area, const PanelOptions& options);
  /// Whether a panel is there.
  [[nodiscard]] bool covers(Point pixel) const;

  /// These throw `Error` for a HUD.
  ConstSurfaceView pixels();
  const Sprite& sprite();

 private:
  Size size_;
  DrawList list_;
  int waiting_ = 0;  // Commands in the list.
  std::optional<Surface> surface_;
  std::optional<Sprite> sprite_;
  std::vector<Rect> panels_;
};

}  // namespace rhomb::game
