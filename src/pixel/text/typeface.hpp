#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "rhomb/draw_list.hpp"

namespace rhomb {

/// All in whole pixels.
struct FontMetrics {
  double ascent = 0;
  double descent = 0;
  double underline_depth = 0;
  double line_thickness = 0;
  double leading = 0;  ///< What Qt adds between two lines. Only this may be negative.
};

/// Code points of one script and direction, which are shaped together.
struct TextRun {
  std::u32string_view line;  ///< What stands around the run has a say in how its letters join.
  int start = 0;
  int end = 0;
  std::uint32_t script = 0;  ///< Its tag in ISO 15924.
  bool is_right_to_left = false;
  int size = 0;
  bool kerning = true;
  bool ligatures = true;  ///< Those of Latin, Greek and Cyrillic, which are only ornaments.
};

struct ShapedGlyph {
  std::uint32_t id;
  int cluster;  ///< The first code point that it stands for, in the run's line.
  double advance;
  Vec2 offset;
};

/// All that decides the pixels of a glyph.
struct GlyphLook {
  std::uint32_t id = 0;
  int size = 0;
  double scale = 1;  ///< Of all else here.
  bool bold = false;
  bool italic = false;
  double outline = 0;  ///< How much it is grown on every side.
  int quarters = 0;    ///< Of a final pixel, by which it is moved to the right.

  friend auto operator<=>(const GlyphLook&, const GlyphLook&) = default;
};

struct GlyphPicture {
  Sprite sprite{};  ///< It has a clear rim; or no frames, if there is nothing to see.
  Point corner{};   ///< From the pen's place on the baseline.
};

class Renderer;

/// A font file, at every size. Use one from one thread at a time.
class Typeface {
 public:
  Typeface() = default;
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;
  virtual ~Typeface() = default;

  [[nodiscard]] virtual bool covers(char32_t code) const = 0;
  virtual FontMetrics metrics(int size) = 0;
  /// From left to right.
  virtual std::vector<ShapedGlyph> shape(const TextRun& run) = 0;
  /// In white, unless the font has colours.
  virtual GlyphPicture picture(const GlyphLook& look, Renderer& renderer) = 0;
  /// Around the pen, to be filled by the non-zero rule. A bitmap font has none.
  virtual std::vector<Contour> contours(const GlyphLook& /*look*/) { return {}; }
  /// Whether its glyphs are pixels, and so stand only at whole ones.
  [[nodiscard]] virtual bool is_bitmap() const { return false; }
};

/// DejaVu Sans, which is built in so that a game's text is the same everywhere.
std::string_view default_font();

/// These two give null for what is not TrueType or OpenType with outlines. The bytes outlive it.
std::unique_ptr<Typeface> outline_face(std::string_view bytes);
std::unique_ptr<Typeface> outline_face(const std::filesystem::path& file, int index);

}  // namespace rhomb
