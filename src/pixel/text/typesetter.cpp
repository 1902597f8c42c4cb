#include "pixel/text/typesetter.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <fontconfig/fontconfig.h>

#include "core/numbers.hpp"
#include "pixel/text/layout.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

/// A file, and the index of a font in it.
using InstalledFont = std::pair<std::string, int>;

/// The likest first, and after it only those that add letters.
std::vector<InstalledFont> installed_fonts(const TextStyle& style) {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(FcPatternCreate(),
                                                                FcPatternDestroy);
  FcPatternAddString(wanted.get(), FC_FAMILY,
                     reinterpret_cast<const FcChar8*>(style.family.c_str()));
  FcPatternAddInteger(wanted.get(), FC_WEIGHT, style.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  FcPatternAddInteger(wanted.get(), FC_SLANT, style.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted(
      FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result), FcFontSetDestroy);
  std::vector<InstalledFont> fonts;
  for (int i = 0; sorted && i < sorted->nfont; ++i) {
    FcChar8* file = nullptr;
    int index = 0;
    if (FcPatternGetString(sorted->fonts[i], FC_FILE, 0, &file) != FcResultMatch) continue;
    FcPatternGetInteger(sorted->fonts[i], FC_INDEX, 0, &index);
    fonts.emplace_back(reinterpret_cast<const char*>(file), index);
  }
  return fonts;
}

}  // namespace

struct Typesetter::Fonts {
  /// A font is not opened until one before it lacks a letter.
  FontChain chain_of(const TextStyle& style) {
    const auto [entry, is_new] = families.try_emplace({style.family, style.bold, style.italic});
    if (is_new) entry->second = installed_fonts(style);
    return [this, &fonts = entry->second](int rank) -> Typeface* {
      for (; rank < count_of(fonts); fonts.erase(fonts.begin() + rank)) {
        const InstalledFont& own = fonts[to_size(rank)];
        const auto [face, is_unread] = faces.try_emplace(own);
        if (is_unread) face->second = outline_face(own.first, own.second);
        if (face->second) return face->second.get();
      }
      return nullptr;
    };
  }

  const std::vector<Contour>& contours_of(Typeface* face, const GlyphLook& look) {
    const auto [entry, is_new] = glyphs.try_emplace({face, look});
    if (is_new) entry->second = face->contours(look);
    return entry->second;
  }

  std::map<std::tuple<std::string, bool, bool>, std::vector<InstalledFont>> families;
  std::map<InstalledFont, std::unique_ptr<Typeface>> faces;
  std::map<std::pair<Typeface*, GlyphLook>, std::vector<Contour>> glyphs;
};

Typesetter::Typesetter() : fonts_(std::make_unique<Fonts>()) {}
Typesetter::~Typesetter() = default;

std::vector<Contour> Typesetter::set(std::string_view text, const TextStyle& style, Vec2 box) {
  const FontChain chain = fonts_->chain_of(style);
  if (chain(0) == nullptr)
    throw Error("no font is installed to draw text with (on Debian: fonts-dejavu-core)");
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
