#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/draw_list.hpp"

namespace rhomb::game {

/// `start` is the side on which a paragraph begins: the right, for Arabic or Hebrew.
enum class Align { left, center, right, start };

/// With `automatic`, each paragraph runs as its first letter that has a direction.
enum class TextDirection { automatic, left_to_right, right_to_left };

struct TextOptions {
  int size = 16;  ///< In pixels, up to 512.
  Color color = Color::white();
  /// A TrueType, OpenType or BMFont (.fnt) file, or "pixel". Default: DejaVu Sans, which Rhomb has
  /// in it.
  std::string font{};
  bool bold = false;
  bool italic = false;
  Align align = Align::start;
  std::optional<double> width{};  ///< At which it wraps.
  std::optional<Color> shadow{};
  /// Fonts for the letters that `font` lacks, tried in their order and before the built-in one.
  std::vector<std::string> fallback_fonts{};
  std::optional<Color> outline{};
  double outline_width = 1;  ///< Up to 32.
  /// How many letters show, as `Canvas::letters` counts them. Each stands where it will in the end.
  std::optional<int> reveal{};
  TextDirection direction = TextDirection::automatic;
};

/// A part of a text.
struct TextSpan {
  std::string text;
  std::optional<Color> color{};  ///< In place of the text's.
};

struct Margins {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  friend constexpr bool operator==(const Margins&, const Margins&) = default;
};

struct ImageOptions {
  DrawOptions draw{};
  Vec2 scale{1, 1};
  double angle = 0;
  Vec2 origin{};  ///< The point that is put at the place, in shares of the picture.
  /// The part of the frame that is the picture, before it is oriented. It is clear past the frame.
  std::optional<Rect> source{};
  std::optional<double> width{};  ///< To which it is stretched, before it is scaled and turned.
  std::optional<double> height{};
  Margins slice{};  ///< Of a nine-slice: the pixels at its sides that keep their thickness.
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
  /// For one more command. It obeys the clip, but its places are pixels: see `transform`.
  DrawList& pen();

  /// `pop` brings back the transform and the clip of the last `push`. Up to 256 may be open.
  void push();
  void pop();
  /// These three change what is drawn from now on, within the present transform.
  void translate(Vec2 by);
  void scale(Vec2 by);
  void rotate(double degrees);
  /// Takes the places that are given to the canvas to its pixels.
  [[nodiscard]] const Transform& transform() const;
  /// Narrows the clip to a rectangle.
  void clip(Vec2 corner, Vec2 size);
  /// Whether a rectangle, if it were drawn now, would reach that pixel.
  [[nodiscard]] bool reaches(Vec2 corner, Vec2 size, Point pixel) const;

  /// Fills all that is in the clip.
  void clear(Color color);
  /// Unless it is slanted it fills whole pixels, so two that share an edge leave no gap.
  void rect(Vec2 corner, Vec2 size, Color color);
  void line(Vec2 from, Vec2 to, Color color, double width = 1);
  void polygon(Contour corners, Color color);
  /// The text is UTF-8, with its top at `place`. Returns the size of its box. Without a width,
  /// `place` is on the side that is aligned.
  Size text(Vec2 place, const std::string& text, const TextOptions& options = {});
  Size text(Vec2 place, const std::vector<TextSpan>& spans, const TextOptions& options = {});
  /// The transform has no bearing on these four.
  Size measure(const std::string& text, const TextOptions& options = {});
  /// How many letters a reader sees: an accent is a part of its letter. Spaces and line ends count.
  int letters(const std::string& text);
  /// The top of the caret that has so many bytes before it, from the text's `place`.
  Vec2 caret(const std::string& text, int byte_index, const TextOptions& options = {});
  /// The bytes before the caret that is nearest to a point, which counts from the text's `place`.
  int index_at(const std::string& text, Vec2 point, const TextOptions& options = {});
  void image(const Sprite& sprite, Vec2 place, const ImageOptions& options = {});
  /// With a width, only its rim.
  void circle(Vec2 centre, double radius, Color color, std::optional<double> width = {});
  void panel(const Rect& area, const PanelOptions& options = {});
  void panel(Vec2 corner, Vec2 size, const PanelOptions& options = {});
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
