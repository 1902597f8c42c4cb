#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "rhomb/draw_list.hpp"
#include "rhomb/geometry.hpp"

namespace rhomb {

class Font;

struct TextStyle {
  std::string family = "sans-serif";
  int pixel_size = 16;
  bool bold = false;
  bool italic = false;
  bool underline = false;
  bool strikeout = false;
  bool kerning = true;
  bool wrap = false;
  bool justify = false;
  /// A TrueType or OpenType font, in place of the family. It outlives the typesetter.
  std::string_view font_bytes{};
  Vec2 alignment{};  ///< From (0, 0) at the box's top left to (1, 1) at its bottom right.
};

struct PlacedGlyph {
  const std::vector<Contour>* outline;  ///< Around the pen. It lasts as long as its typesetter.
  Vec2 pen;                             ///< On the baseline, which is at a whole pixel.
};

/// DejaVu Sans, which is built in so that a game's text is the same everywhere.
std::string_view default_font();

/// Turns text into outlines, with the fonts that are installed. Being outlines, text scales and
/// turns like any shape. Letters are set one by one, left to right, with no shaping.
class Typesetter {
 public:
  Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  /// UTF-8 text in a box whose top left corner is (0, 0), to be filled by the non-zero rule. Text
  /// may spill out of the box. Throws `Error` if no font is installed.
  std::vector<Contour> set(std::string_view text, const TextStyle& style, Vec2 box);
  /// The same as its letters, with no underline or strikeout.
  std::vector<PlacedGlyph> place(std::string_view text, const TextStyle& style, Vec2 box);
  /// The width of the longest line, and the height of all, in a box that wide.
  Vec2 measure(std::string_view text, const TextStyle& style, double width);

 private:
  struct Fonts;

  Font& font_of(const TextStyle& style);

  std::unique_ptr<Fonts> fonts_;
};

}  // namespace rhomb
