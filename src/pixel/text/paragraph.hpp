#pragma once

#include <cstdint>
#include <vector>

#include "pixel/text/graphemes.hpp"
#include "pixel/text/layout.hpp"

namespace rhomb {

/// A line whose left end is at 0.
struct ShapedLine {
  std::vector<TextLayout::Glyph> glyphs{};
  std::vector<double> carets{};  ///< Before each of its letters, and after the last.
  double width = 0;
  /// The spaces at its end, which are a part of its width. From right to left they are at the left.
  double trailing = 0;
};

/// The letters between two line ends, with their fonts, scripts and directions. All that it is
/// given outlives it. Letters are counted from the start of the whole text.
class Paragraph {
 public:
  Paragraph(const Graphemes& text, int first, int end, const FontChain& fonts,
            const ParagraphStyle& style);

  [[nodiscard]] bool is_right_to_left() const { return is_right_to_left_; }
  /// Breaks it where Unicode allows, and inside a word that fills a line by itself.
  std::vector<ShapedLine> lines();

 private:
  struct Letter {
    Typeface* face;  ///< Null for a control character.
    std::uint32_t script;
    std::uint32_t bidi_type;
    std::int8_t level;  ///< Odd from right to left.
    double advance = 0;
    /// A cluster's glyphs belong to its leftmost letter, and are placed from its left edge.
    int first_glyph = 0;
    int end_glyph = 0;
  };

  Letter& letter(int index) { return letters_[static_cast<std::size_t>(index - first_)]; }
  [[nodiscard]] int code_of(int index) const;
  [[nodiscard]] bool is_space(int index) const;
  void shape(int first, int end);
  void shape_run(int first, int end, TextRun run, int line_code);
  /// The advance of a letter at a place in its line, which matters to a tab.
  double advance_at(int index, double pen);
  std::vector<int> line_ends();
  ShapedLine arrange(int first, int end);

  const Graphemes* text_;
  const ParagraphStyle* style_;
  int first_;
  int end_;
  bool is_right_to_left_ = false;
  std::vector<Letter> letters_;
  std::vector<TextLayout::Glyph> glyphs_;
};

}  // namespace rhomb
