#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "pixel/text/typeface.hpp"

namespace rhomb {

/// Gives the fonts to try for a letter, the main one at rank 0, and null after the last. There is
/// one at least.
using FontChain = std::function<Typeface*(int rank)>;

struct ParagraphStyle {
  int size = 16;
  bool kerning = true;
  bool ligatures = true;
  /// Of the box. Without it, that is as wide as the longest line, in whole pixels.
  std::optional<double> width{};
  bool wrap = false;
  bool justify = false;
  /// From 0 at the left to 1 at the right. Without it, the side on which each paragraph begins.
  std::optional<double> alignment{};
  /// Without it, each paragraph runs as its first letter that has a direction.
  std::optional<bool> is_right_to_left{};
};

/// Text that has been shaped, broken into lines and put in order, in a box with its corner at
/// (0, 0). A *letter* is a grapheme.
struct TextLayout {
  struct Glyph {
    Typeface* face;
    std::uint32_t id;
    int letter;  ///< The first that it stands for.
    Vec2 pen;    ///< On the baseline, unless it is a mark that is raised or lowered.
  };
  struct Line {
    double left;  ///< These two leave out the spaces at its end.
    double right;
    double baseline;
  };
  /// A place between two letters.
  struct Caret {
    int byte;
    int line;
    double x;
  };

  TextLayout(std::string_view text, const FontChain& fonts, const ParagraphStyle& style);

  [[nodiscard]] double line_height() const { return metrics.ascent + metrics.descent; }
  /// The top of the caret before the letter that has this byte, or at the end.
  [[nodiscard]] Vec2 caret_at(int byte) const;
  /// Of the caret that is nearest.
  [[nodiscard]] int byte_at(Vec2 point) const;

  FontMetrics metrics;
  Vec2 size;
  std::vector<Glyph> glyphs;  ///< Line by line, from left to right.
  std::vector<Line> lines;
  std::vector<Caret> carets;  ///< Before each letter, and at the end.
};

}  // namespace rhomb
