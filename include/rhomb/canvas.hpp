#pragma once

#include <memory>
#include <optional>
#include <string>

#include "rhomb/draw_list.hpp"

namespace rhomb::game {

enum class Align { left, center, right };

struct TextOptions {
  int size = 16;  ///< In pixels, up to 512.
  Color color = Color::white();
  /// A TrueType or OpenType file, or "pixel". Default: DejaVu Sans, which Rhomb has in it.
  std::string font{};
  bool bold = false;
  bool italic = false;
  Align align = Align::left;
  std::optional<double> width{};  ///< At which it wraps.
  std::optional<Color> shadow{};
};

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

/// Something to draw text and shapes on: a game's HUD, or pixels of your own. It uses no font of
/// the machine's, so it looks the same everywhere. Misuse throws `Error`.
class Canvas {
 public:
  /// Up to 8,192 pixels a side. It is clear at first.
  explicit Canvas(Size size, PixelFormat format = PixelFormat::argb8888);
  Canvas(Canvas&&) noexcept;
  Canvas& operator=(Canvas&&) noexcept;
  ~Canvas();

  [[nodiscard]] Size size() const;
  /// For one more command, such as a line or a polygon.
  DrawList& pen();

  void clear(Color color);
  /// The text is UTF-8, with its top at `place`. Returns the size of its box. Without a width,
  /// `place` is on the side that is aligned.
  Size text(Vec2 place, const std::string& text, const TextOptions& options = {});
  Size measure(const std::string& text, const TextOptions& options = {});
  void image(const Sprite& sprite, Vec2 place, const ImageOptions& options = {});
  /// With a width, only its rim.
  void circle(Vec2 centre, double radius, Color color, std::optional<double> width = {});
  void panel(const Rect& area, const PanelOptions& options = {});
  /// Whether a panel of the HUD is there.
  [[nodiscard]] bool covers(Point pixel) const;

  /// These last until it is next drawn on. A HUD has none.
  ConstSurfaceView pixels();
  const Sprite& sprite();

 private:
  friend struct CanvasAccess;
  struct State;
  Canvas();
  std::unique_ptr<State> state_;
};

}  // namespace rhomb::game
