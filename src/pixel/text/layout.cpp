#include "pixel/text/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/numbers.hpp"
#include "pixel/text/graphemes.hpp"
#include "pixel/text/paragraph.hpp"

namespace rhomb {
namespace {

bool ends_line(std::u32string_view letter) {
  return letter.back() == '\n' || letter.back() == 0x2028 || letter.back() == 0x2029;
}

struct PendingLine {
  ShapedLine shaped;
  bool is_right_to_left;
  bool is_wrapped;
};

}  // namespace

TextLayout::TextLayout(std::string_view text, const FontChain& fonts, const ParagraphStyle& style)
    : metrics(fonts(0)->metrics(style.size)) {
  const Graphemes letters(text);
  std::vector<PendingLine> pending;
  double longest = 0;
  for (int start = 0, end = 0; start <= letters.count(); start = ++end) {
    while (end < letters.count() && !ends_line(letters[end])) ++end;
    Paragraph paragraph(letters, start, end, fonts, style);
    for (ShapedLine& line : paragraph.lines()) {
      longest = std::max(longest, line.width);
      pending.push_back({std::move(line), paragraph.is_right_to_left(), true});
    }
    pending.back().is_wrapped = false;
  }
  size = {style.width.value_or(std::ceil(longest)), line_height() * count_of(pending)};

  for (auto& [line, is_right_to_left, is_wrapped] : pending) {
    const double ink = line.width - line.trailing;
    const double left = (size.x - ink) * style.alignment.value_or(is_right_to_left ? 1 : 0);
    const Vec2 start{left - (is_right_to_left ? line.trailing : 0),
                     metrics.ascent + line_height() * count_of(lines)};
    for (const Glyph& glyph : line.glyphs) glyphs.emplace_back(glyph).pen = glyph.pen + start;
    // The place after a wrapped line's last letter is the start of the next.
    if (is_wrapped) line.carets.pop_back();
    for (const double x : line.carets)
      carets.push_back({letters.starts[carets.size()].byte, count_of(lines), start.x + x});
    lines.push_back({left, left + ink, start.y});
  }
}

Vec2 TextLayout::caret_at(int byte) const {
  const Caret& own = *(std::ranges::upper_bound(carets, std::max(byte, 0), {}, &Caret::byte) - 1);
  return {own.x, own.line * line_height()};
}

int TextLayout::byte_at(Vec2 point) const {
  const int line = std::clamp(floor_to_int(point.y / line_height()), 0, count_of(lines) - 1);
  const auto first = std::ranges::lower_bound(carets, line, {}, &Caret::line);
  const auto end = std::ranges::upper_bound(carets, line, {}, &Caret::line);
  const auto distance = [&](const Caret& own) { return std::abs(own.x - point.x); };
  return std::ranges::min_element(first, end, {}, distance)->byte;
}

}  // namespace rhomb
