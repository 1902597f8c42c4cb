#include "pixel/font.hpp"

#include <algorithm>
#include <cmath>

#include FT_OUTLINE_H
#include FT_SYNTHESIS_H

#include "core/numbers.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace {

constexpr double units_a_pixel = 64;

/// The ranks of the two fonts that are not installed.
constexpr int own = -1;
constexpr int built_in = -2;

/// Turns FreeType's curves into short lines.
struct Flattener {
  static Vec2 point(const FT_Vector* p) {
    return {static_cast<double>(p->x) / units_a_pixel, static_cast<double>(-p->y) / units_a_pixel};
  }
  static Flattener& self(void* user) { return *static_cast<Flattener*>(user); }

  /// A Bezier curve of any degree, from the last point.
  int curve(std::vector<Vec2> controls) {
    constexpr int steps = 8;
    controls.insert(controls.begin(), contours.back().back());
    for (int step = 1; step <= steps; ++step) {
      std::vector<Vec2> points = controls;
      for (std::size_t count = points.size() - 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i) {
          points[i] = points[i] + (points[i + 1] - points[i]) * (1.0 * step / steps);
        }
      }
      contours.back().push_back(points[0]);
    }
    return 0;
  }

  std::vector<Contour> contours;
};

std::vector<Contour> flatten(FT_Outline& outline) {
  using F = Flattener;
  FT_Outline_Funcs steps{};
  steps.move_to = [](const FT_Vector* to, void* user) {
    F::self(user).contours.push_back({F::point(to)});
    return 0;
  };
  steps.line_to = [](const FT_Vector* to, void* user) {
    F::self(user).contours.back().push_back(F::point(to));
    return 0;
  };
  steps.conic_to = [](const FT_Vector* a, const FT_Vector* to, void* user) {
    return F::self(user).curve({F::point(a), F::point(to)});
  };
  steps.cubic_to = [](const FT_Vector* a, const FT_Vector* b, const FT_Vector* to, void* user) {
    return F::self(user).curve({F::point(a), F::point(b), F::point(to)});
  };
  Flattener flattener;
  FT_Outline_Decompose(&outline, &steps, &flattener);
  // All letters wind the same way, so that an underline makes no hole where it crosses them.
  if (FT_Outline_Get_Orientation(&outline) != FT_ORIENTATION_TRUETYPE) {
    for (Contour& contour : flattener.contours) std::ranges::reverse(contour);
  }
  return flattener.contours;
}

bool covers(const FcPattern* font, char32_t code) {
  FcCharSet* letters = nullptr;
  return FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
         FcCharSetHasChar(letters, code) != 0;
}

}  // namespace

Font::Font(FT_Library library, const TextStyle& style) : library_(library), style_(style) {
  if (!style.font_bytes.empty() && (main_face_ = open(own)) == nullptr)
    throw Error("not a font that Rhomb reads (TrueType or OpenType, with outlines)");
  for (int rank = 0; main_face_ == nullptr && rank < count_of(candidates()); ++rank) {
    main_face_ = open(rank);
  }
  if (main_face_ == nullptr) {
    throw Error("no font is installed to draw text with (on Debian: fonts-dejavu-core)");
  }
  const FT_Size_Metrics& metrics = main_face_->size->metrics;
  const double scale = 1.0 * style.pixel_size / main_face_->units_per_EM;
  ascent = static_cast<double>(metrics.ascender) / units_a_pixel;
  descent = static_cast<double>(-metrics.descender) / units_a_pixel;
  underline_depth = std::max(1.0, std::ceil(-main_face_->underline_position * scale));
  line_thickness = std::max(1.0, std::round(main_face_->underline_thickness * scale));
}

std::span<FcPattern*> Font::candidates() {
  if (candidates_) return {candidates_->fonts, to_size(candidates_->nfont)};
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(FcPatternCreate(),
                                                                FcPatternDestroy);
  FcPatternAddString(wanted.get(), FC_FAMILY,
                     reinterpret_cast<const FcChar8*>(style_.family.c_str()));
  FcPatternAddInteger(wanted.get(), FC_WEIGHT, style_.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
  FcPatternAddInteger(wanted.get(), FC_SLANT, style_.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  candidates_.reset(FcFontSort(nullptr, wanted.get(), FcTrue, nullptr, &result));
  if (!candidates_) candidates_.reset(FcFontSetCreate());
  return candidates();
}

/// Null for a font that cannot be read or has no outlines.
FT_Face Font::open(int rank) {
  const auto [entry, is_new] = faces_.try_emplace(rank, nullptr, FT_Done_Face);
  if (!is_new) return entry->second.get();
  FcChar8* file = nullptr;
  int index = 0;
  FT_Face face = nullptr;
  if (rank < 0) {
    const std::string_view bytes = rank == own ? style_.font_bytes : default_font();
    FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(bytes.data()), std::ssize(bytes),
                       0, &face);
  } else if (const FcPattern* font = candidates()[to_size(rank)];
             FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    FT_New_Face(library_, reinterpret_cast<const char*>(file), index, &face);
  }
  if (face != nullptr) {
    entry->second.reset(face);
    if (!FT_IS_SCALABLE(face) ||
        FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(style_.pixel_size)) != 0) {
      entry->second.reset();
    }
  }
  return entry->second.get();
}

const Glyph& Font::glyph(char32_t code) {
  const auto [entry, is_new] = glyphs_.try_emplace(code);
  Glyph& glyph = entry->second;
  if (!is_new) return glyph;
  if (!style_.font_bytes.empty()) {
    const bool is_lacking =
        FT_Get_Char_Index(main_face_, code) == 0 && FT_Get_Char_Index(open(built_in), code) != 0;
    glyph.face = is_lacking ? open(built_in) : main_face_;
  }
  for (int rank = 0; glyph.face == nullptr && rank < count_of(candidates()); ++rank) {
    if (covers(candidates()[to_size(rank)], code)) glyph.face = open(rank);
  }
  if (glyph.face == nullptr) glyph.face = main_face_;
  glyph.index = FT_Get_Char_Index(glyph.face, code);
  if (FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) {
    return glyph;
  }
  FT_GlyphSlot slot = glyph.face->glyph;
  if (style_.bold && (glyph.face->style_flags & FT_STYLE_FLAG_BOLD) == 0)
    FT_GlyphSlot_Embolden(slot);
  if (style_.italic && (glyph.face->style_flags & FT_STYLE_FLAG_ITALIC) == 0) {
    FT_GlyphSlot_Oblique(slot);
  }
  glyph.advance = static_cast<double>(slot->linearHoriAdvance) / 65536;
  glyph.outline = flatten(slot->outline);
  return glyph;
}

double Font::kerning(const Glyph& left, const Glyph& right) {
  FT_Vector shift{};
  if (left.face == right.face) {
    FT_Get_Kerning(left.face, left.index, right.index, FT_KERNING_UNFITTED, &shift);
  }
  return static_cast<double>(shift.x) / units_a_pixel;
}

}  // namespace rhomb
