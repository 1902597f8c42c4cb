#include "pixel/text/typesetter.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/numbers.hpp"
#include "pixel/text/layout.hpp"
#include "platform/os/os.hpp"

namespace rhomb {

using os::InstalledFont;

struct Typesetter::Fonts {
  /// A font is not opened until one before it lacks a letter. With none, it is the built-in one.
  FontChain chain_of(const TextStyle& style) {
    const auto [entry, is_new] = families.try_emplace({style.family, style.bold, style.italic});
    if (is_new) entry->second = os::installed_fonts(style.family, style.bold, style.italic);
    return [this, &fonts = entry->second](int rank) -> Typeface* {
      for (; rank < count_of(fonts); fonts.erase(fonts.begin() + rank)) {
        const InstalledFont& own = fonts[to_size(rank)];
        const auto [face, is_unread] = faces.try_emplace(own);
        if (is_unread) face->second = outline_face(own.first, own.second);
        if (face->second) return face->second.get();
      }
      if (rank > 0) return nullptr;
      if (!built_in) built_in = outline_face(default_font());
      return built_in.get();
    };
  }

  const std::vector<Contour>& contours_of(Typeface* face, const GlyphLook& look) {
    const auto [entry, is_new] = glyphs.try_emplace({face, look});
    if (is_new) entry->second = face->contours(look);
    return entry->second;
  }

  std::map<std::tuple<std::string, bool, bool>, std::vector<InstalledFont>> families;
  std::map<InstalledFont, std::unique_ptr<Typeface>> faces;
  std::unique_ptr<Typeface> built_in;
  std::map<std::pair<Typeface*, GlyphLook>, std::vector<Contour>> glyphs;
};

Typesetter::Typesetter() : fonts_(std::make_unique<Fonts>()) {}
Typesetter::~Typesetter() = default;

std::vector<Contour> Typesetter::set(std::string_view text, const TextStyle& style, Vec2 box) {
  const FontChain chain = fonts_->chain_of(style);
  // As in Tiled, a tab is a space, and every paragraph runs from left to right.
  std::string spaced(text);
  std::ranges::replace(spaced, '\t', ' ');
  const TextLayout layout(spaced, chain,
                          {.size = style.pixel_size,
                           .kerning = style.kerning,
                           .width = box.x,
                           .wrap = style.wrap,
                           .justify = style.justify,
                           .alignment = style.alignment.x,
                           .is_right_to_left = false});
  const double leading = layout.metrics.leading;
  const double height = layout.size.y + leading * (count_of(layout.lines) - 1);
  const double top = round_to_int((box.y - height) * style.alignment.y);
  std::vector<Contour> contours;
  for (int row = 0; row < count_of(layout.lines); ++row) {
    const TextLayout::Line& line = layout.lines[to_size(row)];
    const auto rule = [&](double depth) {
      const double y = top + leading * row + line.baseline + depth;
      const double bottom = y + layout.metrics.line_thickness;
      contours.push_back(
          {{line.left, y}, {line.right, y}, {line.right, bottom}, {line.left, bottom}});
    };
    if (style.underline) rule(layout.metrics.underline_depth);
    if (style.strikeout) rule(-round_to_int(layout.metrics.ascent / 3));
  }
  for (const TextLayout::Glyph& glyph : layout.glyphs) {
    const GlyphLook look{
        .id = glyph.id, .size = style.pixel_size, .bold = style.bold, .italic = style.italic};
    const Vec2 pen = glyph.pen + Vec2{0, top + leading * layout.carets[to_size(glyph.letter)].line};
    for (Contour contour : fonts_->contours_of(glyph.face, look)) {
      for (Vec2& point : contour) point = point + pen;
      contours.push_back(std::move(contour));
    }
  }
  return contours;
}

}  // namespace rhomb
